package blockfall.internal.watch;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.record.ArrayView;
import blockfall.internal.record.Contents;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.LineStep.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one step did to one board, and where its variables point. */
final class BoardAtStep {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");

  final ArrayView array;
  final boolean changed;
  final Set<Cell> read = new LinkedHashSet<>();
  final Set<Cell> written = new LinkedHashSet<>();
  final List<Cell> off = new ArrayList<>(); // cells that it asked for and that do not exist
  final List<Integer> offRows = new ArrayList<>();
  final Map<Integer, String> beside = new TreeMap<>(); // the names at each row
  final Map<String, Integer> below = new LinkedHashMap<>(); // the column of each name
  private String resized = ""; // which row has come or gone

  BoardAtStep(ArrayView array, @Nullable ArrayView before, LineStep step, Facts facts) {
    this.array = array;
    step.accesses().forEach(this::note);
    changed = before != null && !before.rows().equals(array.rows());
    if (before != null) {
      compare(before, step.event() == Event.SKIPS);
    }
    for (Variable variable : step.variables()) {
      if (variable.inReach()) {
        point(variable, new Facts.Pointer(step.method(), variable.name()), facts);
      }
    }
  }

  private void note(Access access) {
    int first = access.index();
    int length = access.array().length();
    boolean exists = access.count() == 0 || (0 <= first && first <= length - access.count());
    int missing = first < 0 ? first : Math.max(length, first);
    if (!exists && !array.flat() && access.array().id() == array.id()) {
      offRows.add(missing);
    }
    int end = exists ? Math.min(Contents.MOST, first + access.count()) : first;
    for (int row = 0; row < array.rows().size(); row++) {
      if (array.rows().get(row).id() == access.array().id()) {
        if (!exists) {
          off.add(new Cell(row, missing));
        }
        for (int column = first; column < end; column++) {
          (access.write() ? written : read).add(new Cell(row, column));
        }
      }
    }
  }

  /**
   * Finds the writes that no probe sees. When a list gains or loses a row, the others only move.
   */
  private void compare(ArrayView before, boolean skipped) {
    int more = array.height() - before.height();
    if (!skipped && !before.flat() && !array.flat() && Math.abs(more) == 1) {
      int row = Arrays.mismatch(before.rowIds().toArray(), array.rowIds().toArray());
      String which = "row " + (row < 0 ? array.rows().size() : row);
      resized =
          (more > 0 ? "adds " + which + " to " : "removes " + which + " from ") + array.name();
    }
    for (int row = 0; changed && resized.isEmpty() && row < array.rows().size(); row++) {
      Contents now = array.rows().get(row);
      Contents was = row < before.rows().size() ? before.rows().get(row) : Contents.NONE;
      List<Long> old = skipped || was.id() == now.id() ? was.cells() : List.of();
      for (int column = 0; column < now.cells().size(); column++) {
        if (column >= old.size() || !old.get(column).equals(now.cells().get(column))) {
          written.add(new Cell(row, column));
        }
      }
    }
  }

  private void point(Variable variable, Facts.Pointer pointer, Facts facts) {
    boolean number = NUMBER.matcher(variable.text()).matches();
    int at = number ? Integer.parseInt(variable.text()) : array.rowOf(variable.array());
    if (facts.rowPointers.contains(pointer) && (number || at >= 0) && isShown(at, array.height())) {
      int row = Math.max(-1, Math.min(at, facts.rows));
      beside.merge(row, variable.name(), (others, name) -> others + ", " + name);
    }
    int length = array.rows().isEmpty() ? 0 : array.rows().get(0).length();
    if (facts.columnPointers.contains(pointer) && number && isShown(at, length)) {
      below.putIfAbsent(variable.name(), at);
    }
  }

  /** A pointer into the part of a long array that is not drawn must not seem to be off its end. */
  private static boolean isShown(int index, int length) {
    return index < Contents.MOST || index >= length;
  }

  /** Returns the groups of rows that are one array. */
  List<List<Integer>> sharedRows() {
    Map<Integer, List<Integer>> rows = new LinkedHashMap<>();
    for (int row = 0; row < array.rows().size(); row++) {
      if (!array.rows().get(row).immutable()) {
        rows.computeIfAbsent(array.rows().get(row).id(), unused -> new ArrayList<>()).add(row);
      }
    }
    return rows.values().stream().filter(same -> same.size() > 1).toList();
  }

  /** Says what happened, a phrase for each kind of thing. */
  List<String> phrases() {
    List<String> phrases = new ArrayList<>();
    if (!read.isEmpty()) {
      phrases.add("reads " + cells(read, this::name));
    }
    if (!written.isEmpty()) {
      phrases.add("writes " + cells(written, cell -> name(cell) + " = " + value(cell)));
    }
    if (!resized.isEmpty()) {
      phrases.add(resized);
    }
    offRows.forEach(row -> phrases.add(array.name() + " has no row " + row));
    off.forEach(cell -> phrases.add("there is no " + name(cell)));
    return phrases;
  }

  private String cells(Set<Cell> cells, Function<Cell, String> describe) {
    List<Integer> rows = cells.stream().map(Cell::row).distinct().sorted().toList();
    if (cells.size() <= 2) {
      return Words.list(cells.stream().map(describe).toList());
    } else if (!array.flat() && rows.size() <= 2 && cells.size() == rows.size() * array.columns()) {
      return (rows.size() == 1 ? "row " : "rows ") + Words.list(rows) + " of " + array.name();
    }
    return Words.count(cells.size(), "cell") + " of " + array.name();
  }

  private String name(Cell cell) {
    return array.name() + (array.flat() ? "" : "[" + cell.row() + "]") + "[" + cell.column() + "]";
  }

  private String value(Cell cell) {
    Object value = array.rows().get(cell.row()).value(cell.column());
    return value instanceof Character letter ? Words.quote(letter) : value.toString();
  }
}
