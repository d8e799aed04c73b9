package blockfall.internal.locate;

import blockfall.internal.record.ArrayView;
import blockfall.internal.record.Contents;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way for an array to hold a board: which of its indexes goes down, and how each counts. */
record Layout(boolean transposed, Axis outer, Axis inner) {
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
          all.addAll(List.of(new Layout(false, down, across), new Layout(true, across, down)));
        }
      }
    }
    return all;
  }

  /** Returns what the array holds for a cell of a board, or null if it has no such cell. */
  @Nullable Long cell(ArrayView array, int rows, int columns, int row, int column) {
    return transposed
        ? read(array, columns, rows, column, row)
        : read(array, rows, columns, row, column);
  }

  private @Nullable Long read(ArrayView array, int lines, int places, int line, int place) {
    if (array.flat()) { // line after line, with no padding
      int index = outer.index(line, lines, lines) * places + inner.index(place, places, places);
      boolean fits =
          outer.padding + inner.padding == 0 && array.contents().length() == lines * places;
      return fits ? at(array.contents(), index) : null;
    }
    int index = outer.index(line, lines, array.height());
    if (index < 0 || index >= array.rows().size()) {
      return null;
    }
    Contents held = array.rows().get(index);
    return at(held, inner.index(place, places, held.length()));
  }

  private static @Nullable Long at(Contents line, int index) {
    return 0 <= index && index < line.cells().size() ? line.cells().get(index) : null;
  }
}
