package blockfall.view;

import blockfall.grid.Cell;
import blockfall.grid.Trace;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.Player;
import blockfall.internal.draw.TraceFilms;
import blockfall.internal.task.Context;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws things. {@code setup.jsh} imports these methods, so a notebook calls them by name.
 *
 * <pre>{@code
 * draw(new int[6][4]);
 * sideBySide(draw("Before", before), draw("After", after));
 * player(Samples.friends(1).trace());
 * }</pre>
 */
public final class Pictures {

  private Pictures() {}

  /**
   * Draws a board, game, grid, step, trace, table, column, chart or verdict, or an {@code int[][]},
   * {@code boolean[][]}, {@code char[][]} or {@code String[]}. In an array 0, false and a dot are
   * empty. Numbers or booleans in 6 × 4 are drawn as green, in 4 × 6 as blue, and numbers in 4 × 4
   * as red. A trace is drawn as a filmstrip.
   */
  public static Picture draw(Object thing) {
    return thing instanceof Picture picture ? picture : new Picture(Subjects.drawing(thing));
  }

  /** Draws something under a title. */
  public static Picture draw(String title, Object thing) {
    return new Picture(Subjects.drawing(thing).withTitle(title));
  }

  /** Draws a board or an array with a ring round each cell that is true in {@code marks}. */
  public static Picture marked(Object board, boolean[][] marks) {
    return marked(
        board,
        IntStream.range(0, marks.length)
            .boxed()
            .flatMap(
                row ->
                    IntStream.range(0, marks[row].length)
                        .filter(column -> marks[row][column])
                        .mapToObj(column -> new Cell(row, column)))
            .toList());
  }

  /** Draws a board or an array with a ring round each of some cells. */
  public static Picture marked(Object board, Collection<Cell> cells) {
    return new Picture(Drawing.of(Subjects.scene(board).ring(cells)));
  }

  /** Draws several things in a row. */
  public static Picture sideBySide(Object first, Object... more) {
    return new Picture(
        Drawing.row(
            Stream.concat(Stream.of(first), Arrays.stream(more)).map(Subjects::drawing).toList()));
  }

  /** Returns a player that steps through a trace. Of a long one it takes the start, and says so. */
  public static Picture player(Trace<?> trace) {
    return new Picture(Player.of(TraceFilms.forPlayer(Subjects.adapter(trace.start()), trace)));
  }

  /** Draws something now, from anywhere in a cell. Outside a notebook it prints the text form. */
  public static void show(Object thing) {
    Drawing drawing =
        thing instanceof CharSequence text
            ? new Drawing(Html.note(text.toString()), text.toString())
            : Subjects.drawing(thing);
    Context.current().show(drawing.html(), drawing.text());
  }
}
