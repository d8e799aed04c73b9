package blockfall.internal.live;

import static java.util.stream.Collectors.joining;

import blockfall.friends.Friends;
import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Scene;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position that is painted with the mouse. An array is changed itself. */
public final class Painting<T> {
  private record Stroke(Cell cell, Object before) {}

  /** A position's tiles, and what gives the same position with others. */
  private record Tiled(Grid grid, Function<Grid, Object> with) {}

  private final List<Object> tiles; // the first is the empty one
  private final Deque<Stroke> strokes = new ArrayDeque<>();
  private T board;
  private Object brush;
  private Object wet; // what a drag goes on painting

  /** Paints with these tiles, or without any with those that suit the board. */
  public Painting(T board, List<Object> tiles) {
    this.board = board;
    this.tiles =
        Stream.concat(Stream.of(usual().get(0)), (tiles.isEmpty() ? usual() : tiles).stream())
            .distinct()
            .toList();
    Require.between(
        "a number of tiles to paint with, the empty one included,", this.tiles.size(), 2, 40);
    Class<?> type = this.tiles.get(0).getClass();
    String fault = "Expected tiles of the board's own type, %s, but got %s.";
    for (Object tile : tiles) {
      Require.that(type.isInstance(tile), fault, type.getSimpleName(), Words.quote("" + tile));
    }
    brush = this.tiles.get(1);
    wet = brush;
  }

  /** Returns the position as it is now. */
  public T board() {
    return board;
  }

  /** Returns a widget that paints it. */
  public Widget drawnBy(Function<T, Scene> scenes) {
    return () -> view(scenes.apply(board));
  }

  private View view(Scene scene) {
    View view = new View().picture("", Drawing.of(scene));
    for (int i = 1; i < tiles.size() && tiles.size() > 2; i++) {
      Object tile = tiles.get(i);
      String name = tile.toString();
      view.choice(name, name.length() == 1 ? name : "", tile.equals(brush), () -> brush = tile);
    }
    Runnable undo = () -> set(strokes.element().cell(), strokes.pop().before());
    String text = board instanceof Object[] rows ? literal(rows) : board.toString();
    return view.help("Click or drag to paint. Click a tile again to empty it.")
        .on(Widget.Action.CLICK, this::begin)
        .on(Widget.Action.DRAG, this::paint)
        .button("Undo", "Backspace", !strokes.isEmpty(), undo)
        .text("The position, as text", text);
  }

  private void begin(Cell cell) {
    wet = brush.equals(at(cell)) ? tiles.get(0) : brush;
    paint(cell);
  }

  private void paint(Cell cell) {
    Object old = at(cell);
    if (old != null && !old.equals(wet)) {
      set(cell, wet);
      strokes.push(new Stroke(cell, old));
    }
  }

  /** The empty value, the tiles that the board has, and a few more. */
  private List<Object> usual() {
    if (board instanceof Board || board instanceof Monomino || board instanceof Grid) {
      return List.of('.', '#');
    }
    List<Object> more =
        board instanceof int[][]
            ? List.of(0, 1)
            : board instanceof boolean[][] ? List.of(false, true) : List.of('.', 'A', 'B', 'C');
    Stream<Object> present =
        Arrays.stream(cells())
            .flatMap(row -> LabelledArray.items(row).stream())
            .map(Objects::requireNonNull);
    return Stream.concat(more.stream(), present.sorted()).distinct().toList();
  }

  private Object[] cells() {
    if (board instanceof int[][] || board instanceof char[][] || board instanceof boolean[][]) {
      return (Object[]) board;
    }
    return tiled().grid.unjoined().toChars();
  }

  private Tiled tiled() {
    if (board instanceof Grid grid) {
      return new Tiled(grid, other -> other);
    } else if (board instanceof Board one) {
      return new Tiled(one.grid(), one::withGrid);
    } else if (board instanceof Monomino game) {
      return new Tiled(game.grid(), game::withGrid);
    } else if (board instanceof Friends game) {
      return new Tiled(game.grid(), game::withGrid);
    }
    String expected = "Expected a game, a board, an int[][], a char[][] or a boolean[][].";
    throw Require.refusal("Cannot edit %s. %s", Words.kind(board), expected);
  }

  private @Nullable Object at(Cell cell) {
    Object[] rows = cells();
    List<@Nullable Object> row =
        0 <= cell.row() && cell.row() < rows.length
            ? LabelledArray.items(rows[cell.row()])
            : List.of();
    return 0 <= cell.column() && cell.column() < row.size() ? row.get(cell.column()) : null;
  }

  @SuppressWarnings("unchecked") // each kind of position gives another of its kind
  private void set(Cell cell, Object value) {
    if (board instanceof Object[] rows) {
      Array.set(rows[cell.row()], cell.column(), value);
    } else {
      board = (T) tiled().with.apply(tiled().grid.with(cell, (char) value));
    }
  }

  private static String literal(Object[] rows) {
    StringJoiner text = new StringJoiner(",\n", "{\n", "}");
    for (Object row : rows) {
      text.add(
          LabelledArray.items(row).stream()
              .map(cell -> cell instanceof Character letter ? Words.quote(letter) : "" + cell)
              .collect(joining(", ", "    {", "}")));
    }
    return text.toString();
  }
}
