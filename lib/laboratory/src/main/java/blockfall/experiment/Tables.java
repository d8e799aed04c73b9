package blockfall.experiment;

import blockfall.internal.Words;
import blockfall.internal.statistics.Mean;
import java.util.List;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Builds the tablesaw tables that experiments return. */
final class Tables {
  private Tables() {}

  /** Returns a table with an array for each column. */
  static Table ofInts(String title, List<String> names, int[][] columns) {
    Table table = Table.create(title);
    for (int i = 0; i < columns.length; i++) {
      table.addColumns(IntColumn.create(names.get(i), columns[i]));
    }
    return table;
  }

  /** The extremes are ints where every measure is. */
  static Table summary(String title, List<Measure> measures, List<Mean> means) {
    DoubleColumn min = DoubleColumn.create("min", means.stream().mapToDouble(Mean::min));
    DoubleColumn max = DoubleColumn.create("max", means.stream().mapToDouble(Mean::max));
    boolean ints = measures.stream().allMatch(measure -> measure.kind() == Measure.Kind.INT);
    return Table.create(
        title,
        StringColumn.create("measure", measures.stream().map(Measure::name)),
        DoubleColumn.create("mean", means.stream().mapToDouble(Mean::value)),
        DoubleColumn.create(
            "low", means.stream().mapToDouble(mean -> mean.value() - mean.margin())),
        DoubleColumn.create(
            "high", means.stream().mapToDouble(mean -> mean.value() + mean.margin())),
        DoubleColumn.create("sd", means.stream().mapToDouble(Mean::deviation)),
        ints ? min.asIntColumn() : min,
        ints ? max.asIntColumn() : max);
  }

  /** Refuses a table that would not leave half the free heap for working with it. */
  static void requireRoom(long rows, long bytesEach) {
    long needed = Math.min(rows, 1L << 40) * bytesEach;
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
}
