package blockfall.view;

import static java.util.stream.Collectors.joining;

import blockfall.check.Verdict;
import blockfall.grid.Cell;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.monomino.Turn;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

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
  private static final int MOST_FRAMES = 24;

  private Pictures() {}

  /**
   * Draws a board, game, grid, step, trace, table, column, chart or verdict, or an {@code int[][]},
   * {@code boolean[][]}, {@code char[][]} or {@code String[]}. In an array 0, false and a dot are
   * empty. Numbers or booleans in 6 × 4 are drawn as green, in 4 × 6 as blue, and numbers in 4 × 4
   * as red. A trace is drawn as a filmstrip.
   */
  public static Picture draw(Object thing) {
    if (thing instanceof Picture picture) {
      return picture;
    } else if (thing instanceof Trace<?> trace) {
      Film film = Film.of(trace, MOST_FRAMES, Film.STRIP);
      return Picture.of(film.frames()).withNote(film.note("draw"));
    } else if (thing instanceof Step<?> step) {
      return Picture.of(List.of(Film.frame(step, Film.STRIP, step.phase() == Phase.MOVE)));
    } else if (thing instanceof Turn turn) {
      return draw(turn.toString().lines().findFirst().orElseThrow(), turn.after());
    } else if (thing instanceof Table table) {
      return TableView.of(table);
    } else if (thing instanceof Column<?> column) {
      return TableView.of(Table.create("", column));
    } else if (thing instanceof Chart chart) {
      return chart.picture();
    } else if (thing instanceof Verdict verdict) {
      return VerdictView.of(verdict);
    }
    return Picture.of(List.of(new Frame("", Scene.of(thing), 1)));
  }

  /** Draws something under a title. */
  public static Picture draw(String title, Object thing) {
    Picture picture = draw(thing);
    if (picture.frames().size() == 1) {
      Frame frame = picture.frames().get(0);
      return Picture.of(List.of(new Frame(title, frame.scene(), frame.scale())));
    }
    return new Picture(
        Html.block("font-size:20px;font-weight:bold;margin:4px 0", Html.escape(title))
            + picture.html(),
        title + "\n" + picture);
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
    Scene scene = Scene.of(board);
    scene.ring(cells);
    return Picture.of(List.of(new Frame("", scene, 1)));
  }

  /** Draws several things in a row. */
  public static Picture sideBySide(Object first, Object... more) {
    List<Picture> pictures =
        Stream.concat(Stream.of(first), Arrays.stream(more)).map(Pictures::draw).toList();
    if (pictures.stream().noneMatch(picture -> picture.frames().isEmpty())) {
      return Picture.of(
          pictures.stream()
              .flatMap(picture -> picture.frames().stream())
              .map(Frame::inStrip)
              .toList());
    }
    return new Picture(
        pictures.stream()
            .map(
                picture ->
                    Html.block(
                        "display:inline-block;vertical-align:top;margin-right:24px",
                        picture.html()))
            .collect(joining()),
        pictures.stream().map(Picture::toString).collect(joining("\n\n")));
  }

  /** Returns a player that steps through a trace. Of a long one it takes the start, and says so. */
  public static Picture player(Trace<?> trace) {
    return Player.of(trace);
  }

  /** Draws something now, from anywhere in a cell. Outside a notebook it prints the text form. */
  public static void show(Object thing) {
    Notebook.show(
        thing instanceof CharSequence text
            ? new Picture(Html.note(text.toString()), text.toString())
            : draw(thing));
  }
}
