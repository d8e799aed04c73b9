package blockfall.internal.chart;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A table's rows, grouped by one column. Numbers are sorted; anything else keeps its order. */
final class Groups {
  private final String name;
  private final int[] ofRow; // -1 for a row with no value
  private final int count;
  private final IntFunction<String> labels;

  private Groups(String name, int[] ofRow, int count, IntFunction<String> labels) {
    this.name = name;
    this.ofRow = ofRow;
    this.count = count;
    this.labels = labels;
  }

  static Groups of(Table table, String name) {
    Column<?> column = Columns.named(table, name);
    return column instanceof NumericColumn<?> numbers ? sorted(name, numbers) : asMet(name, column);
  }

  /** Returns every row as one group with no name. */
  static Groups one(Table table) {
    return new Groups("", new int[table.rowCount()], 1, group -> "");
  }

  Groups atMost(int most) {
    Require.between("the number of different values in " + Words.quote(name), count, 1, most);
    return this;
  }

  int count() {
    return count;
  }

  boolean has(int row) {
    return ofRow[row] >= 0;
  }

  int of(int row) {
    return ofRow[row];
  }

  String label(int group) {
    return labels.apply(group);
  }

  List<String> labels() {
    return IntStream.range(0, count).mapToObj(labels).toList();
  }

  /** Shares out some rows, and returns a part for each group that gets any. */
  List<int[]> split(int[] rows) {
    int[] sizes = new int[count];
    Arrays.stream(rows).forEach(row -> sizes[ofRow[row]]++);
    int[][] parts = new int[count][];
    for (int row : rows) {
      Require.notInterrupted();
      int group = ofRow[row];
      if (parts[group] == null) {
        parts[group] = new int[sizes[group]];
      }
      parts[group][parts[group].length - sizes[group]--] = row;
    }
    return Arrays.stream(parts).filter(part -> part != null).toList();
  }

  private static Groups asMet(String name, Column<?> column) {
    Map<String, Integer> met = new LinkedHashMap<>();
    int[] ofRow = new int[column.size()];
    for (int row = 0; row < ofRow.length; row++) {
      Require.notInterrupted();
      ofRow[row] =
          column.isMissing(row)
              ? -1
              : met.computeIfAbsent(String.valueOf(column.get(row)), unused -> met.size());
    }
    return new Groups(name, ofRow, met.size(), List.copyOf(met.keySet())::get);
  }

  /** Sorts by keys that are longs, so that neighbouring long values stay apart. */
  private static Groups sorted(String name, NumericColumn<?> column) {
    int[] ofRow = new int[column.size()];
    long[] keys = new long[ofRow.length];
    for (int row = 0; row < ofRow.length; row++) {
      Require.notInterrupted();
      double value = Columns.number(column, row);
      ofRow[row] = Double.isFinite(value) ? 0 : -1;
      keys[row] =
          column instanceof LongColumn longs
              ? longs.getLong(row)
              : ordered(Double.doubleToLongBits(value));
    }
    long[] all =
        IntStream.range(0, keys.length)
            .filter(row -> ofRow[row] == 0)
            .mapToLong(row -> keys[row])
            .sorted()
            .toArray();
    long[] distinct =
        IntStream.range(0, all.length)
            .filter(i -> i == 0 || all[i] != all[i - 1])
            .mapToLong(i -> all[i])
            .toArray();
    for (int row = 0; row < ofRow.length; row++) {
      Require.notInterrupted();
      ofRow[row] = ofRow[row] < 0 ? -1 : Arrays.binarySearch(distinct, keys[row]);
    }
    return new Groups(
        name,
        ofRow,
        distinct.length,
        column instanceof LongColumn
            ? group -> Long.toString(distinct[group])
            : group -> decimalLabel(distinct, group));
  }

  /** Writes 0.1 + 0.2 as 0.3, unless that is also a neighbour's label. */
  private static String decimalLabel(long[] keys, int group) {
    int from = Math.max(0, group - 1);
    double[] near =
        Arrays.stream(keys, from, Math.min(keys.length, group + 2))
            .mapToDouble(key -> Double.longBitsToDouble(ordered(key)))
            .toArray();
    double value = near[group - from];
    return value % 1 == 0
        ? Numbers.typed(value)
        : Numbers.apart(near, 6).get(group - from).replace(",", "");
  }

  /** Turns a double's bits into a long that sorts as the double does, and back again. */
  private static long ordered(long bits) {
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }
}
