package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.util.List;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/** Stacks a table for each value of a setting. */
final class Sweep {
  private Sweep() {}

  /** Puts each value's table under the last, with the value in a new first column. */
  static <T> Table stack(String name, List<T> values, long rowsEach, Function<T, Table> part) {
    Measure.requireName(name, List.of());
    Require.between("the number of values of " + Words.quote(name), values.size(), 1, 100_000);
    long rows = rowsEach * values.size();
    Tables.requireRoom(rows, 2 * 3 * Integer.BYTES); // twice, since growing a column copies it
    Labels labels = new Labels(name, values);
    Table whole = null;
    try (Progress progress = Context.current().progress("Sweeping " + name)) {
      for (int i = 0; i < values.size(); i++) {
        Table table = part.apply(values.get(i));
        Measure.requireName(name, table.columnNames());
        table.insertColumn(0, labels.column(i, table.rowCount()));
        if (whole == null) {
          int bytes = table.columns().stream().mapToInt(column -> column.byteSize()).sum();
          Tables.requireRoom(rows, 2L * bytes);
          whole = table.setName("A sweep of " + name);
        } else {
          append(whole, table);
        }
        progress.count(i + 1, values.size());
      }
    }
    return requireNonNull(whole);
  }

  /** A column that is whole for one value and not for another becomes one of doubles. */
  private static void append(Table whole, Table part) {
    if (!whole.columnNames().equals(part.columnNames())) {
      throw new IllegalArgumentException(
          Words.format(
              "For %s = %s, the columns are %s. Expected the same as for the first value: %s.",
              part.column(0).name(),
              part.column(0).getString(0),
              Words.list(part.columnNames()),
              Words.list(whole.columnNames())));
    }
    for (int i = 0; i < whole.columnCount(); i++) {
      if (!whole.column(i).type().equals(part.column(i).type())) {
        for (Table table : List.of(whole, part)) {
          double[] values = table.numberColumn(i).asDoubleArray();
          table.replaceColumn(i, new GroupableDoubles(table.column(i).name(), values));
        }
      }
    }
    whole.append(part);
  }
}
