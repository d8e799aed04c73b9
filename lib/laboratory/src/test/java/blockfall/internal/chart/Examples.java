package blockfall.internal.chart;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Small tables for the tests of charts. */
final class Examples {
  private Examples() {}

  static double[] series(int count, IntToDoubleFunction value) {
    return IntStream.range(0, count).mapToDouble(value).toArray();
  }

  static Table xy(double[] xs, double... ys) {
    return Table.create("", DoubleColumn.create("x", xs), DoubleColumn.create("y", ys));
  }

  /** Returns a table in which x and y are the same. */
  static Table diagonal(double... values) {
    return xy(values, values);
  }

  static Table named(int count, IntFunction<String> name) {
    return xy(series(count, i -> i % 3), series(count, i -> i + 1))
        .addColumns(StringColumn.create("name", IntStream.range(0, count).mapToObj(name).toList()));
  }
}
