package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Mean;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Builds the tablesaw tables that experiments return. */
final class Tables {
  private Tables() {}

  static Table ofInts(String title, List<String> columns, int rows) {
    Table table = Table.create(title);
    columns.forEach(name -> table.addColumns(IntColumn.create(name, rows)));
    return table;
  }

  static void append(Table table, int... row) {
    for (int i = 0; i < row.length; i++) {
      table.intColumn(i).append(row[i]);
    }
  }

  static Table summary(String title, List<String> measures, List<Mean> means) {
    return Table.create(
        title,
        StringColumn.create("measure", measures),
        DoubleColumn.create("mean", means.stream().mapToDouble(Mean::value)),
        DoubleColumn.create(
            "low", means.stream().mapToDouble(mean -> mean.value() - mean.margin())),
        DoubleColumn.create(
            "high", means.stream().mapToDouble(mean -> mean.value() + mean.margin())),
        DoubleColumn.create("sd", means.stream().mapToDouble(Mean::deviation)),
        IntColumn.create("min", means.stream().mapToInt(mean -> (int) mean.min())),
        IntColumn.create("max", means.stream().mapToInt(mean -> (int) mean.max())));
  }

  /** Puts each value's table under the last, with the value in a new first column. */
  static <T> Table stack(String name, List<T> values, long rowsEach, Function<T, Table> part) {
    Require.between("the number of values of " + Words.quote(name), values.size(), 1, 100_000);
    requireRoom(rowsEach * values.size(), 12, 2); // growing a column copies it
    Table whole = null;
    try (Progress progress = Context.current().progress("Sweeping " + name)) {
      for (int i = 0; i < values.size(); i++) {
        Table table = part.apply(values.get(i));
        if (table.containsColumn(name)) {
          throw new IllegalArgumentException(
              "The name "
                  + Words.quote(name)
                  + " is taken. Expected a name other than "
                  + Words.list(table.columnNames())
                  + ".");
        }
        table.insertColumn(0, labels(name, values, values.get(i), table.rowCount()));
        whole = whole == null ? table.setName("A sweep of " + name) : whole.append(table);
        progress.at(i + 1L, values.size());
      }
    }
    return requireNonNull(whole);
  }

  /** Refuses a table that would not leave half the free heap for working with it. */
  static void requireRoom(long rows, int columns, int copies) {
    long needed = rows * columns * copies * Integer.BYTES;
    if (needed > freeBytes() / 2 && needed < Runtime.getRuntime().maxMemory() / 2) {
      System.gc(); // much of what looks used may be an earlier run's table
    }
    if (needed > freeBytes() / 2 || rows > Integer.MAX_VALUE - 8) {
      throw new IllegalArgumentException(
          Words.format(
              "A table of %,d rows needs about %,d MB, and there is room for %,d MB. Ask for fewer"
                  + " games, or use summary(games) or writeCsv(games, file), which keep no rows, or"
                  + " give Java more memory with -Xmx.",
              rows, needed >> 20, freeBytes() >> 21));
    }
  }

  private static long freeBytes() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }

  private static Column<?> labels(String name, List<?> all, Object value, int rows) {
    if (all.stream().allMatch(Integer.class::isInstance)) {
      return IntColumn.create(name, IntStream.range(0, rows).map(row -> (Integer) value));
    }
    if (all.stream().allMatch(Number.class::isInstance)) {
      return DoubleColumn.create(
          name, IntStream.range(0, rows).mapToDouble(row -> ((Number) value).doubleValue()));
    }
    return StringColumn.create(name, Collections.nCopies(rows, value.toString()));
  }
}
