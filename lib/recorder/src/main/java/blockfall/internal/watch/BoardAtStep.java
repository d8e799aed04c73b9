package blockfall.internal.watch;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.record.Contents;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.Playback.ArrayView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one step did to one board.
 *
 * @param resized says which row has come or gone, or is empty
 * @param off the cells that it asked for and that do not exist
 * @param offRows the rows that it asked for and that do not exist
 */
record BoardAtStep(
    ArrayView array,
    Set<Cell> read,
    Set<Cell> written,
    boolean changed,
    String resized,
    List<Cell> off,
    List<Integer> offRows) {
  /** Comparing with the board before finds the writes that no probe sees, such as a new row. */
  static BoardAtStep of(ArrayView array, @Nullable ArrayView before, LineStep step) {
    Set<Cell> read = new LinkedHashSet<>();
    Set<Cell> written = new LinkedHashSet<>();
    List<Cell> off = new ArrayList<>();
    List<Integer> offRows = new ArrayList<>();
    for (Access access : step.accesses()) {
      if (!array.flat() && access.array() == array.id()) {
        missing(access, array.height()).ifPresent(offRows::add);
      }
      for (int row = 0; row < array.rows().size(); row++) {
        if (array.rowIds().get(row) == access.array()) {
          Contents cells = array.rows().get(row);
          OptionalInt missing = missing(access, cells.length());
          if (missing.isPresent()) {
            off.add(new Cell(row, missing.getAsInt()));
          }
          int end =
              missing.isPresent()
                  ? 0
                  : Math.min(cells.cells().size(), access.index() + access.count());
          for (int column = Math.max(0, access.index()); column < end; column++) {
            (access.write() ? written : read).add(new Cell(row, column));
          }
        }
      }
    }
    boolean changed =
        before != null
            && !(before.rows().equals(array.rows()) && before.rowIds().equals(array.rowIds()));
    String resized =
        before == null || step.event() == LineStep.Event.SKIPS ? "" : resized(before, array);
    for (int row = 0;
        changed && resized.isEmpty() && before != null && row < array.rows().size();
        row++) {
      List<Long> now = array.rows().get(row).cells();
      boolean replaced =
          row >= before.rows().size()
              || (before.id() == array.id()
                  && step.event() != LineStep.Event.SKIPS
                  && !before.rowIds().get(row).equals(array.rowIds().get(row)));
      List<Long> old = replaced ? List.of() : before.rows().get(row).cells();
      boolean same = old.equals(now);
      for (int column = 0; column < now.size() && !same; column++) {
        if (column >= old.size() || !old.get(column).equals(now.get(column))) {
          written.add(new Cell(row, column));
        }
      }
    }
    return new BoardAtStep(array, read, written, changed, resized, off, offRows);
  }

  /** When a list gains or loses a row, the others only move. */
  private static String resized(ArrayView before, ArrayView after) {
    int more = after.height() - before.height();
    if (before.flat() || after.flat() || before.id() != after.id() || Math.abs(more) != 1) {
      return "";
    }
    int row = 0;
    while (row < Math.min(before.rows().size(), after.rows().size())
        && before.rowIds().get(row).equals(after.rowIds().get(row))) {
      row++;
    }
    return (more > 0 ? "adds row " + row + " to " : "removes row " + row + " from ") + after.name();
  }

  /** Returns the groups of rows that are one array. */
  List<List<Integer>> sharedRows() {
    Map<Integer, List<Integer>> rows = new LinkedHashMap<>();
    for (int row = 0; row < array.rows().size(); row++) {
      if (!array.rows().get(row).immutable()) {
        rows.computeIfAbsent(array.rowIds().get(row), unused -> new ArrayList<>()).add(row);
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

  private static OptionalInt missing(Access access, int length) {
    if (access.count() == 0 || (access.index() >= 0 && access.index() <= length - access.count())) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(access.index() < 0 ? access.index() : Math.max(length, access.index()));
  }
}
