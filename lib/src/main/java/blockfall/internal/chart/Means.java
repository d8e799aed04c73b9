package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Mean;
import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;
import tech.tablesaw.selection.Selection;

/** The mean of one column for each value of another. Numbers are sorted; words keep their order. */
public record Means(List<String> labels, List<Double> means, List<Double> margins) {
  public static Means of(Table table, String x, String y) {
    Column<?> keys = column(table, x);
    NumericColumn<?> values = numbers(table, y);
    Map<Object, Mean> groups = groups(keys);
    for (int row = 0; row < table.rowCount(); row++) {
      if (!keys.isMissing(row) && Double.isFinite(values.getDouble(row))) {
        groups.computeIfAbsent(keys.get(row), unused -> new Mean()).add(values.getDouble(row));
      }
    }
    Require.between(
        "the number of rows with both " + Words.quote(x) + " and " + Words.quote(y),
        groups.size(),
        1,
        Integer.MAX_VALUE);
    return new Means(
        groups.keySet().stream().map(String::valueOf).toList(),
        groups.values().stream().map(Mean::value).toList(),
        groups.values().stream()
            .map(Mean::margin)
            .map(margin -> margin.isNaN() ? 0 : margin)
            .toList());
  }

  public static Map<String, Table> split(Table table, String by, int most) {
    Column<?> keys = column(table, by);
    Map<Object, Selection> groups = groups(keys);
    for (int row = 0; row < table.rowCount(); row++) {
      if (!keys.isMissing(row)) {
        groups.computeIfAbsent(keys.get(row), unused -> Selection.with()).add(row);
      }
    }
    Require.between("the number of different values in " + Words.quote(by), groups.size(), 1, most);
    Map<String, Table> parts = new LinkedHashMap<>();
    groups.forEach((key, rows) -> parts.put(String.valueOf(key), table.where(rows)));
    return parts;
  }

  public static NumericColumn<?> numbers(Table table, String name) {
    if (column(table, name) instanceof NumericColumn<?> numbers) {
      return numbers;
    }
    throw new IllegalArgumentException(
        "The column "
            + Words.quote(name)
            + " holds "
            + table.column(name).type().name()
            + " values. Expected numbers.");
  }

  private static Column<?> column(Table table, String name) {
    if (!table.containsColumn(name)) {
      throw new IllegalArgumentException(
          "There is no column "
              + Words.quote(name)
              + ". Expected one of "
              + Words.list(table.columnNames())
              + ".");
    }
    return table.column(name);
  }

  private static <V> Map<Object, V> groups(Column<?> keys) {
    return keys instanceof NumericColumn
        ? new TreeMap<>(Comparator.comparingDouble(key -> ((Number) key).doubleValue()))
        : new LinkedHashMap<>();
  }

  /** Lists the points, or an even sample of 40 of them. */
  @Override
  public String toString() {
    int stride = (labels.size() + 39) / 40;
    return IntStream.range(0, labels.size())
        .filter(i -> i % stride == 0)
        .mapToObj(
            i ->
                labels.get(i)
                    + " → "
                    + TableView.number(means.get(i))
                    + (margins.get(i) == 0 ? "" : " ± " + TableView.number(margins.get(i))))
        .collect(joining(", "));
  }
}
