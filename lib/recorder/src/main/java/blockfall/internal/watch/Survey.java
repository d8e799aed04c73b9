package blockfall.internal.watch;

import static java.util.Objects.requireNonNull;

import blockfall.internal.record.Contents;
import blockfall.internal.record.Contents.Kind;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.LineStep.Variable;
import blockfall.internal.record.Playback;
import blockfall.internal.record.Playback.ArrayView;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a first pass through a recording learns about each array, so that its picture can keep one
 * size, and a variable can stand as a pointer before it is first used as one.
 */
final class Survey {
  /** A variable of a method. */
  record Pointer(String method, String name) {}

  /** All that is known of one array over the whole run. */
  static final class Facts {
    final Set<Pointer> rowPointers = new LinkedHashSet<>();
    final Set<Pointer> columnPointers = new LinkedHashSet<>();
    int rows;
    int columns;
    String longestName = "";
    Kind kind = Kind.NUMBERS;
    boolean flat = true;
    boolean onlyOnes = true;
    boolean overruns;

    private boolean changes;
    private boolean used;
    private boolean cellsChange;
    private boolean strings;
    private @Nullable ArrayView last;

    /** An array of strings is usually the input from which a board is made. */
    private boolean isBoard() {
      return !flat && !strings && !holdsTuples();
    }

    /** Coordinates are a few numbers that never change, and that no variable runs along. */
    private boolean holdsTuples() {
      return kind == Kind.NUMBERS && columns <= 3 && !cellsChange && columnPointers.isEmpty();
    }

    private void see(ArrayView array) {
      if (array.name().length() > longestName.length()) {
        longestName = array.name();
      }
      if (last != null
          && last.rows().equals(array.rows())
          && last.rowIds().equals(array.rowIds())) {
        return;
      }
      changes |= last != null;
      cellsChange |= last != null && last.rowIds().equals(array.rowIds());
      last = array;
      flat &= array.flat();
      rows = Math.max(rows, array.rows().size());
      columns = Math.max(columns, array.columns());
      strings = array.rows().stream().allMatch(Contents::immutable) && !changes;
      for (Contents row : array.rows()) {
        kind = row.length() == 0 || kind == Kind.LETTERS ? kind : row.kind();
        onlyOnes = onlyOnes && row.cells().stream().allMatch(cell -> cell == 0 || cell == 1);
      }
    }
  }

  private static final int MOST_BOARDS = 4;

  private final Map<Integer, Facts> facts = new HashMap<>();
  private final boolean hasBoard;

  Survey(List<LineStep> steps) {
    Playback playback = new Playback();
    for (LineStep step : steps) {
      playback.apply(step);
      for (ArrayView array : playback.arrays(step.variables())) {
        Facts known = facts.computeIfAbsent(array.id(), unused -> new Facts());
        known.see(array);
        for (Access access : step.accesses()) {
          boolean column = array.rowIds().contains(access.array());
          known.used |= column;
          known.overruns |=
              column
                  && access.index() + access.count() > playback.contents(access.array()).length();
          if ((column || access.array() == array.id()) && !access.pointer().isEmpty()) {
            (column ? known.columnPointers : known.rowPointers)
                .add(new Pointer(step.method(), access.pointer()));
          }
        }
        for (Variable variable : step.variables()) {
          if (variable.inReach()
              && !array.flat()
              && variable.array() != 0
              && array.rowIds().contains(variable.array())) {
            known.rowPointers.add(new Pointer(step.method(), variable.name()));
          }
        }
      }
    }
    hasBoard = facts.values().stream().anyMatch(Facts::isBoard);
  }

  Facts about(ArrayView array) {
    return requireNonNull(facts.get(array.id()));
  }

  /**
   * Picks the arrays to draw at one step, each once, under its nearest name and in a fixed order.
   */
  List<ArrayView> worthDrawing(List<ArrayView> arrays) {
    Set<Integer> taken = new HashSet<>();
    arrays.stream().filter(array -> !array.flat()).forEach(board -> taken.addAll(board.rowIds()));
    return arrays.stream()
        .filter(array -> isWorthDrawing(about(array)))
        .filter(array -> taken.add(array.id()))
        .sorted(Comparator.comparing(ArrayView::flat))
        .limit(MOST_BOARDS)
        .sorted(Comparator.comparingInt(ArrayView::id))
        .toList();
  }

  private boolean isWorthDrawing(Facts array) {
    return array.columns > 0
        && (array.isBoard()
            || (hasBoard ? array.used && array.flat && array.changes : array.used || !array.flat));
  }
}
