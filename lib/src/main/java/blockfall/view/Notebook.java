package blockfall.view;

import blockfall.check.Verdict;
import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.InOrder;
import blockfall.internal.Progress;
import blockfall.internal.StoppableLoops;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import blockfall.monomino.Turn;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The library's one tie to Jupyter. {@code setup.jsh} calls it, and notebooks have no need to. */
public final class Notebook {
  private static volatile @Nullable Function<Picture, String> screen;

  private Notebook() {}

  /**
   * Sends {@link Pictures#show} and progress bars to the kernel, and makes the loops in later cells
   * obey its interrupt.
   *
   * @param display shows a picture and returns an id for it
   * @param update replaces the picture with that id
   * @return the types that the kernel should hand to {@link Pictures#draw}
   */
  public static List<Class<?>> connect(
      Function<Picture, String> display, BiConsumer<String, Picture> update) {
    System.setProperty("java.awt.headless", "true");
    StoppableLoops.install();
    screen = display;
    Progress.showOn(() -> new Bar(display.apply(Bar.GONE), update));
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
        char[][].class);
  }

  /** Inside a check this prints, so that only the failing case's boards are shown, and not all. */
  @SuppressWarnings("SystemOut")
  static void show(Picture picture) {
    Function<Picture, String> display = screen;
    if (display == null || InOrder.isJob()) {
      System.out.println(picture);
    } else {
      var unusedId = display.apply(picture);
    }
  }

  private record Bar(String id, BiConsumer<String, Picture> update) implements Progress.Bar {
    static final Picture GONE = new Picture("<span class=\"blockfall-progress\"></span>", "");

    @Override
    public void show(String label, double fraction) {
      long percent = Math.round(100 * fraction);
      String bar =
          "<progress class=\"blockfall-progress\" max=\"100\" value=\""
              + percent
              + "\"></progress> ";
      send(
          new Picture(
              Html.block("font-size:16px", bar + Html.escape(label)),
              label + ": " + percent + "%"));
    }

    @Override
    public void clear() {
      send(GONE);
    }

    /** An interrupted thread cannot write to the kernel's socket, so the flag is put aside. */
    private void send(Picture picture) {
      boolean interrupted = Thread.interrupted();
      update.accept(id, picture);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
