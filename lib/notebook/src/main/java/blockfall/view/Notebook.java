package blockfall.view;

import blockfall.check.Verdict;
import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.kernel.KernelScreen;
import blockfall.internal.kernel.LiveNotebook;
import blockfall.internal.task.Context;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import blockfall.monomino.Turn;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The library's one tie to Jupyter. {@code setup.jsh} calls it, and notebooks have no need to. */
public final class Notebook {

  private Notebook() {}

  /**
   * Sends {@link Pictures#show} and progress bars to the kernel, and lets later cells be stopped
   * and watched.
   *
   * @param display shows a picture and returns an id for it
   * @param update replaces the picture with that id
   * @return the types that the kernel should hand to {@link Pictures#draw}
   */
  public static List<Class<?>> connect(
      Function<Picture, String> display, BiConsumer<String, Picture> update) {
    System.setProperty("java.awt.headless", "true");
    LiveNotebook.connect();
    Context.on(
            new KernelScreen(
                drawing -> display.apply(new Picture(drawing)),
                (id, drawing) -> update.accept(id, new Picture(drawing))))
        .makeDefault();
    return List.of(
        Picture.class,
        Grid.class,
        Board.class,
        Monomino.class,
        Friends.class,
        Turn.class,
        Step.class,
        Trace.class,
        Table.class,
        Column.class,
        Chart.class,
        Verdict.class,
        int[][].class,
        boolean[][].class,
        char[][].class,
        long[][].class,
        int[].class,
        long[].class,
        double[].class,
        boolean[].class,
        char[].class,
        String[].class);
  }
}
