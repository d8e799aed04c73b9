package blockfall.internal.locate;

import blockfall.internal.record.ArrayView;
import blockfall.internal.record.Contents;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way for an array to hold a board: which of its indexes goes down, and how each counts. */
record Layout(boolean transposed, Axis down, Axis across) {
  /**
   * One way to count. A list that grows or shrinks may be held by its far end.
   *
   * @param padding how many cells lie before the board's first
   */
  record Axis(boolean backward, boolean fromTheEnd, int padding) {
    int index(int place, int places, int length) {
      int count = padding + (backward ? places - 1 - place : place);
      return fromTheEnd ? length - 1 - count : count;
    }
  }

  private static final int MOST_PADDING = 6;

  /** Returns every layout, the most usual first. */
  static List<Layout> all() {
    List<Axis> axes = new ArrayList<>();
    for (int way = 0; way < 3; way++) {
      for (int padding = 0; padding <= MOST_PADDING; padding++) {
        axes.add(new Axis(way > 0, way > 1, padding));
      }
    }
    List<Layout> all = new ArrayList<>();
    for (Axis down : axes) {
      for (Axis across : axes) {
        if (!down.fromTheEnd || !across.fromTheEnd) {
          all.addAll(List.of(new Layout(false, down, across), new Layout(true, down, across)));
        }
      }
    }
    return all;
  }

  /** Returns what the array holds for a cell of a board, or null if it has no such cell. */
  @Nullable Long cell(ArrayView array, int rows, int columns, int row, int column) {
    if (array.flat()) { // row after row, or column after column, with no padding
      int r = down.index(row, rows, rows);
      int c = across.index(column, columns, columns);
      return down.padding + across.padding > 0 || array.rows().get(0).length() != rows * columns
          ? null
          : at(array.rows().get(0), transposed ? c * rows + r : r * columns + c);
    }
    int outer =
        transposed
            ? across.index(column, columns, array.height())
            : down.index(row, rows, array.height());
    if (outer < 0 || outer >= array.rows().size()) {
      return null;
    }
    Contents line = array.rows().get(outer);
    return at(
        line,
        transposed
            ? down.index(row, rows, line.length())
            : across.index(column, columns, line.length()));
  }

  private static @Nullable Long at(Contents line, int index) {
    return 0 <= index && index < line.cells().size() ? line.cells().get(index) : null;
  }
}
