package blockfall.internal.watch;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import blockfall.internal.record.ArrayView;
import blockfall.internal.record.Contents;
import blockfall.internal.record.Contents.Kind;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.LineStep.Variable;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a first pass through a recording learns about one array, so that its picture can keep one
 * size, and a variable can stand as a pointer before it is first used as one.
 */
final class Facts {
  /** A variable of a method. */
  record Pointer(String method, String name) {}

  final Set<Pointer> rowPointers = new LinkedHashSet<>();
  final Set<Pointer> columnPointers = new LinkedHashSet<>();
  int rows;
  int columns;
  String longestName = "";
  Kind kind = Kind.NUMBERS;
  boolean flat = true;
  boolean onlyOnes = true;
  boolean overruns; // a cell past the end of a row is asked for

  private boolean changes;
  private boolean used;
  private boolean cellsChange;
  private boolean strings;
  private @Nullable ArrayView last;

  void see(ArrayView array, LineStep step) {
    if (array.name().length() > longestName.length()) {
      longestName = array.name();
    }
    if (last == null || !last.rows().equals(array.rows())) {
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
    for (Access access : step.accesses()) {
      boolean column = array.rowOf(access.array()) >= 0;
      used |= column;
      overruns |= column && access.index() + access.count() > access.array().length();
      if ((column || access.array().id() == array.id()) && !access.pointer().isEmpty()) {
        (column ? columnPointers : rowPointers).add(new Pointer(step.method(), access.pointer()));
      }
    }
    for (Variable variable : step.variables()) {
      if (variable.inReach() && !array.flat() && array.rowOf(variable.array()) >= 0) {
        rowPointers.add(new Pointer(step.method(), variable.name()));
      }
    }
  }

  /**
   * An array of strings is usually the input from which a board is made. Coordinates are a few
   * numbers that never change, and that no variable runs along.
   */
  boolean isBoard() {
    boolean pairs =
        kind == Kind.NUMBERS && columns <= 3 && !cellsChange && columnPointers.isEmpty();
    return !flat && !strings && !pairs;
  }

  boolean isWorthDrawing(boolean besideABoard) {
    return columns > 0 && (isBoard() || (besideABoard ? used && flat && changes : used || !flat));
  }

  List<String> namesBelow() {
    return columnPointers.stream().map(Pointer::name).distinct().toList();
  }

  /** Returns the row pointers of each method, which can all stand beside one row. */
  Collection<String> namesBeside() {
    return rowPointers.stream()
        .collect(groupingBy(Pointer::method, mapping(Pointer::name, joining(", "))))
        .values();
  }
}
