package blockfall.internal.chart;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Reads a table's columns, and refuses what cannot be charted. */
final class Columns {
  /** The square of anything larger, which an interval needs, may not fit in a double. */
  private static final double LARGEST = 1e150;

  private Columns() {}

  static Column<?> named(Table table, String name) {
    if (!table.containsColumn(name)) {
      throw new IllegalArgumentException(
          "There is no column "
              + Words.quote(name)
              + (table.columnCount() == 0
                  ? ". The table has no columns."
                  : ". Expected one of " + Words.list(table.columnNames()) + "."));
    }
    return table.column(name);
  }

  /** Returns a copy of a column of numbers, with NaN for each that is missing or infinite. */
  static double[] numbers(Table table, String name) {
    if (!(named(table, name) instanceof NumericColumn<?> column)) {
      throw new IllegalArgumentException(
          Words.format(
              "The column %s holds %s values. Expected numbers.",
              Words.quote(name), table.column(name).type().name()));
    }
    if (column instanceof LongColumn longs) {
      requireApart(longs);
    }
    double[] values = new double[column.size()];
    for (int row = 0; row < values.length; row++) {
      Require.notInterrupted();
      double value = number(column, row);
      values[row] = Double.isFinite(value) ? value : Double.NaN;
      if (Math.abs(values[row]) > LARGEST) {
        throw new IllegalArgumentException(
            Words.format(
                "The column %s holds %s. Expected numbers from -1e150 to 1e150.",
                Words.quote(name), Numbers.typed(value)));
      }
    }
    return values;
  }

  /** Reads a float as the decimal that it was typed as, and -0.0 as 0. */
  static double number(NumericColumn<?> column, int row) {
    if (column.isMissing(row)) {
      return Double.NaN;
    }
    return 0.0
        + (column instanceof FloatColumn floats
            ? Double.parseDouble(Float.toString(floats.getFloat(row)))
            : column.getDouble(row));
  }

  /** Returns the rows that have a value in each of the named columns. There must be one. */
  static int[] complete(Table table, List<String> names, IntPredicate hasValues) {
    int[] rows = IntStream.range(0, table.rowCount()).filter(hasValues).toArray();
    if (rows.length == 0) {
      throw new IllegalArgumentException(
          Words.format(
              "There is nothing to chart. Expected a row with a value in %s, but %s.",
              Words.list(names.stream().distinct().map(Words::quote).toList()),
              table.rowCount() == 0
                  ? "the table has no rows"
                  : "in every row a value is missing or infinite"));
    }
    return rows;
  }

  /** Returns a note on the rows that are not charted, if there are any. */
  static List<String> leftOut(Table table, int charted) {
    int count = table.rowCount() - charted;
    return count == 0
        ? List.of()
        : List.of(
            Words.format(
                "Left out: %,d of %s, where a value is missing or infinite.",
                count, Words.count(table.rowCount(), "row")));
  }

  /** Beyond 2^53, neighbouring longs become one double, and would be drawn as one value. */
  private static void requireApart(LongColumn column) {
    LongSummaryStatistics range =
        IntStream.range(0, column.size())
            .filter(row -> !column.isMissing(row))
            .mapToLong(column::getLong)
            .summaryStatistics();
    double low = (double) range.getMin();
    double high = (double) range.getMax();
    double blur = Math.ulp(Math.max(-low, high));
    if (range.getMin() < range.getMax() && blur >= 0.25 && high - low < 1000 * blur) {
      throw new IllegalArgumentException(
          Words.format(
              "The column %s runs from %d to %d. Expected numbers that an axis can tell apart:"
                  + " subtract the smallest, or use them as the x of Chart.bar.",
              Words.quote(column.name()), range.getMin(), range.getMax()));
    }
  }
}
