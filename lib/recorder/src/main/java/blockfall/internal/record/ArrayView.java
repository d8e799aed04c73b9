package blockfall.internal.record;

import blockfall.internal.record.Contents.Kind;
import java.util.ArrayList;
import java.util.List;

/** An array under a name, seen as a board. One that has no rows is flat: a board of one row. */
public record ArrayView(String name, Contents contents) {
  private static final int MOST_LAYERS = 6;

  /** Returns the array as a board, or each of its boards if it is an array of them. */
  static List<ArrayView> of(String name, Contents array) {
    if (array.rows().stream().noneMatch(row -> row.kind() == Kind.ROWS)) {
      return array.id() == 0 ? List.of() : List.of(new ArrayView(name, array));
    }
    List<ArrayView> layers = new ArrayList<>();
    for (int i = 0; i < Math.min(MOST_LAYERS, array.rows().size()) && !name.endsWith("]"); i++) {
      layers.addAll(of(name + "[" + i + "]", array.rows().get(i)));
    }
    return layers;
  }

  public int id() {
    return contents.id();
  }

  public boolean flat() {
    return contents.kind() != Kind.ROWS;
  }

  /** Returns the real number of rows, of which only the first may be kept. */
  public int height() {
    return flat() ? 1 : contents.length();
  }

  public List<Contents> rows() {
    return flat() ? List.of(contents) : contents.rows();
  }

  public List<Integer> rowIds() {
    return rows().stream().map(Contents::id).toList();
  }

  /** Returns the number of cells kept of the longest row. */
  public int columns() {
    return rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
  }

  /** Returns the first row that is this array, or -1. */
  public int rowOf(Contents array) {
    return array.id() == 0 ? -1 : rowIds().indexOf(array.id());
  }
}
