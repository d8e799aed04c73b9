package blockfall.view;

import blockfall.grid.Cell;
import blockfall.grid.Trace;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Film;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Player;
import blockfall.internal.films.TraceFilms;
import blockfall.internal.live.Watcher;
import blockfall.internal.task.Context;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;

/**
 * Draws things. {@code setup.jsh} imports these methods, so a notebook calls them by name.
 *
 * <pre>{@code
 * draw(new int[6][4]);
 * sideBySide(draw("Before", before), draw("After", after));
 * player(Samples.friends(1).trace());
 * }</pre>
 */
public final class Pictures extends Live {

  /** A call that returns nothing, such as {@code () -> settle(board)}. */
  @FunctionalInterface
  public interface VoidCall {
    /** Makes the call. */
    void run() throws Exception;
  }

  private Pictures() {}

  /**
   * Draws a board, game, grid, step, trace, table, column, chart or verdict, or an {@code int[][]},
   * {@code boolean[][]}, {@code char[][]} or {@code String[]}. In an array 0, false and a dot are
   * empty. Numbers or booleans in 6 × 4 are drawn as green, in 4 × 6 as blue, and numbers in 4 × 4
   * as red. A trace, or a list of boards, is drawn as a filmstrip.
   */
  public static Picture draw(Object thing) {
    return thing instanceof Picture picture
        ? new Picture(picture.drawing(), picture.inLook)
        : new Picture(Subjects.drawing(thing), look -> Subjects.plain(thing, look).drawing());
  }

  /** Draws something under a title. */
  public static Picture draw(String title, Object thing) {
    return new Picture(Subjects.drawing(thing).withTitle(title));
  }

  /** Draws a list of boards as a filmstrip, with a caption for each. */
  public static Picture draw(List<?> boards, List<String> captions) {
    return drawn(look -> Film.strip(Subjects.captioned(Subjects.frames(boards, look), captions)));
  }

  /**
   * Draws any array or list, of one or two dimensions, with a colour for each value. Only null,
   * false and a dot are empty. Given a player, a game to play or a verdict, it draws its arrays so.
   */
  public static Picture plain(Object board) {
    return Subjects.plain(board, Look.PLAIN);
  }

  /** Draws as {@link #plain(Object)} does, with this value as the empty one. */
  public static Picture plain(Object board, Object empty) {
    return Subjects.plain(board, Look.plain(empty));
  }

  /** Draws a board or an array with a ring round each cell that is true in {@code marks}. */
  public static Picture marked(Object board, boolean[][] marks) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < marks.length; row++) {
      for (int column = 0; column < marks[row].length; column++) {
        if (marks[row][column]) {
          cells.add(new Cell(row, column));
        }
      }
    }
    return marked(board, cells);
  }

  /** Draws a board or an array with a ring round each of some cells. */
  public static Picture marked(Object board, Collection<Cell> cells) {
    return new Picture(Drawing.of(Subjects.scene(board, Look.COURSE).ring(cells)));
  }

  /** Draws several things, or the things in one list, in a row. */
  public static Picture sideBySide(Object first, Object... more) {
    List<Object> things = new ArrayList<>();
    if (more.length == 0 && first instanceof Collection<?> list) {
      things.addAll(list);
    } else if (more.getClass() != Object[].class && LabelledArray.takes(more)) {
      things.addAll(List.of(first, more)); // Java has taken a second board for the list of the rest
    } else {
      things.add(first);
      things.addAll(Arrays.asList(more));
    }
    return new Picture(Drawing.row(things.stream().map(Subjects::drawing).toList()));
  }

  /** Returns a player that steps through a trace. Of a long one it takes the start, and says so. */
  public static Picture player(Trace<?> trace) {
    return new Picture(Player.of(TraceFilms.forPlayer(trace)));
  }

  /** Returns a player that steps through any boards. */
  public static Picture player(List<?> boards) {
    return drawn(look -> Player.of(Film.of(Subjects.frames(boards, look))));
  }

  /** Returns a player that steps through any boards, with a caption for each. */
  public static Picture player(List<?> boards, List<String> captions) {
    return drawn(
        look -> Player.of(Film.of(Subjects.captioned(Subjects.frames(boards, look), captions))));
  }

  /**
   * Runs a call once, and returns a player that steps through the notebook's own code line by line,
   * with its arrays drawn.
   */
  public static Picture watch(Callable<?> call) {
    return drawn(Watcher.of(call)::drawing);
  }

  /** Watches a call that returns nothing. */
  public static Picture watch(VoidCall call) {
    return watch(
        () -> {
          call.run();
          return null;
        });
  }

  /**
   * Watches a program, such as {@code () -> Main.main(new String[0])}, that reads this text as its
   * input.
   */
  public static Picture watch(String input, VoidCall program) {
    return drawn(Watcher.of(program::run, input)::drawing);
  }

  /** Hides a picture or a text in a fold, until the reader asks for the answer to a Predict. */
  public static Picture answer(Object thing) {
    Drawing drawing = Subjects.drawingOrText(thing);
    return new Picture(
        new Drawing(Html.fold("answer", "Show the answer", drawing.html()), drawing.text()));
  }

  /** Draws something now, from anywhere in a cell. Outside a notebook it prints the text form. */
  public static void show(Object thing) {
    Drawing drawing = Subjects.drawingOrText(thing);
    Context.current().show(drawing.html(), drawing.text());
  }

  private static Picture drawn(Function<Look, Drawing> inLook) {
    return new Picture(inLook.apply(Look.COURSE), inLook);
  }
}
