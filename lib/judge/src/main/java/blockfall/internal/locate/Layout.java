package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.internal.record.Contents;
import blockfall.internal.record.Playback.ArrayView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One way for an array to hold a board.
 *
 * @param transposed whether the first index goes across the board, and not toward its wall
 * @param inset how many cells of padding lie along the way to the wall
 * @param margin how many lie across
 * @param key for letters, what is added to a letter; for plain tiles, the empty mark
 */
record Layout(
    boolean transposed, Anchor anchor, int inset, boolean mirrored, int margin, long key) {
  /** Where the counting starts. A list that grows or shrinks is held by its wall. */
  enum Anchor {
    TOP_FIRST,
    WALL_FIRST,
    WALL_LAST
  }

  private static final int MOST_PADDING = 6;

  /** Returns every layout, the most usual first, with no key yet. */
  static List<Layout> all() {
    List<Layout> all = new ArrayList<>();
    for (boolean mirrored : List.of(false, true)) {
      for (Anchor anchor : Anchor.values()) {
        for (int padding = 0; padding < (MOST_PADDING + 1) * (MOST_PADDING + 1); padding++) {
          for (boolean transposed : List.of(false, true)) {
            all.add(
                new Layout(
                    transposed,
                    anchor,
                    padding / (MOST_PADDING + 1),
                    mirrored,
                    padding % (MOST_PADDING + 1),
                    0));
          }
        }
      }
    }
    return all;
  }

  Layout withAnchor(Anchor value) {
    return new Layout(transposed, value, inset, mirrored, margin, key);
  }

  Layout withKey(long value) {
    return new Layout(transposed, anchor, inset, mirrored, margin, value);
  }

  /**
   * Returns what the array holds for a cell of a board of that shape, or null if it has no such
   * cell.
   */
  @Nullable Long cell(ArrayView array, Grid shape, int row, int column) {
    int across = margin + (mirrored ? shape.columns() - 1 - column : column);
    if (array.flat()) { // row after row, or column after column, with no padding
      Contents all = array.rows().get(0);
      int along = along(shape, row, shape.rows());
      return inset + margin > 0 || all.length() != shape.rows() * shape.columns()
          ? null
          : at(all, transposed ? across * shape.rows() + along : along * shape.columns() + across);
    } else if (transposed) {
      Contents line = across < array.rows().size() ? array.rows().get(across) : null;
      return line == null ? null : at(line, along(shape, row, line.length()));
    }
    int along = along(shape, row, array.height());
    return 0 <= along && along < array.rows().size() ? at(array.rows().get(along), across) : null;
  }

  /** Reads a board of plain tiles. */
  Grid tiles(ArrayView array, Grid shape) {
    return read(array, shape, value -> value == key ? Grid.EMPTY : '#');
  }

  /** Reads a board of letters. Anything but a letter of the start is taken for an empty mark. */
  Grid letters(ArrayView array, Grid start) {
    String known = start.toString();
    return read(
        array,
        start,
        value ->
            'A' <= value - key && value - key <= 'Z' && known.indexOf((int) (value - key)) >= 0
                ? (char) (value - key)
                : Grid.EMPTY);
  }

  private Grid read(ArrayView array, Grid shape, Function<Long, Character> mark) {
    char[][] cells = new char[shape.rows()][shape.columns()];
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        Long value = cell(array, shape, row, column);
        cells[row][column] = value == null ? Grid.EMPTY : mark.apply(value);
      }
    }
    return Grid.of(cells);
  }

  private int along(Grid shape, int row, int length) {
    int height = shape.rows() - 1 - row;
    return switch (anchor) {
      case TOP_FIRST -> inset + row;
      case WALL_FIRST -> inset + height;
      case WALL_LAST -> length - 1 - inset - height;
    };
  }

  private static @Nullable Long at(Contents line, int index) {
    return 0 <= index && index < line.cells().size() ? line.cells().get(index) : null;
  }
}
