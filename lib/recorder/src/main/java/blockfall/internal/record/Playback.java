package blockfall.internal.record;

import blockfall.internal.record.Contents.Kind;
import blockfall.internal.record.LineStep.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays a recording's changes forward, and tells which boards there are at each step. */
public final class Playback {
  /**
   * An array of rows, or one row alone, as it is at one step.
   *
   * @param height the real number of rows, of which only the first may be here
   * @param rowIds the id of each row's array, or 0 for null
   */
  public record ArrayView(
      int id, String name, boolean flat, int height, List<Integer> rowIds, List<Contents> rows) {
    /** Returns the number of cells kept of the longest row. */
    public int columns() {
      return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    }
  }

  private static final int MOST_LAYERS = 6;

  private final Map<Integer, Contents> heap = new HashMap<>();

  /** Applies a step. Steps must come in order. */
  public void apply(LineStep step) {
    heap.putAll(step.changed());
  }

  /** Returns what an array holds now. */
  public Contents contents(int id) {
    return heap.getOrDefault(id, Contents.NONE);
  }

  /** Returns the arrays that the variables hold, in their order. An array of boards gives each. */
  public List<ArrayView> arrays(List<Variable> variables) {
    List<ArrayView> arrays = new ArrayList<>();
    variables.stream()
        .filter(variable -> variable.array() != 0)
        .forEach(variable -> add(arrays, variable.name(), variable.array()));
    return arrays;
  }

  private void add(List<ArrayView> arrays, String name, int id) {
    Contents outer = contents(id);
    if (outer.kind() != Kind.ROWS) {
      arrays.add(new ArrayView(id, name, true, 1, List.of(id), List.of(outer)));
      return;
    }
    List<Integer> ids = outer.cells().stream().map(Long::intValue).toList();
    List<Contents> rows = ids.stream().map(this::contents).toList();
    if (rows.stream().noneMatch(row -> row.kind() == Kind.ROWS)) {
      arrays.add(new ArrayView(id, name, false, outer.length(), ids, rows));
    } else if (!name.endsWith("]")) {
      for (int i = 0; i < Math.min(MOST_LAYERS, ids.size()); i++) {
        add(arrays, name + "[" + i + "]", ids.get(i));
      }
    }
  }
}
