package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.statistics.Mean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The mean of some rows' values in each group that they fall into, with its 95% interval. */
final class Means {
  private final Groups groups;
  private final int[] firstRows;
  private final double[] means;
  private final double[] margins; // NaN for a group of one row

  Means(Groups groups, double[] values, int[] rows) {
    List<int[]> parts = groups.split(rows);
    this.groups = groups;
    firstRows = parts.stream().mapToInt(part -> part[0]).toArray();
    means = new double[parts.size()];
    margins = new double[parts.size()];
    // Student's factor is slow to find, and depends only on the size of the group.
    Map<Integer, Double> factors = new HashMap<>();
    for (int i = 0; i < means.length; i++) {
      Require.notInterrupted();
      Mean mean = new Mean();
      for (int row : parts.get(i)) {
        mean.add(values[row]);
      }
      means[i] = mean.value();
      margins[i] = mean.deviation();
      if (margins[i] > 0) {
        margins[i] *=
            factors.computeIfAbsent(parts.get(i).length, size -> mean.margin() / mean.deviation());
      }
    }
  }

  int size() {
    return means.length;
  }

  /** Returns one of the table's rows that make up a mean. */
  int row(int i) {
    return firstRows[i];
  }

  String label(int i) {
    return groups.label(groups.of(firstRows[i]));
  }

  double mean(int i) {
    return means[i];
  }

  /** Returns half the width of the interval, or NaN where one row gives none. */
  double margin(int i) {
    return margins[i];
  }

  DoubleStream means() {
    return Arrays.stream(means);
  }

  /** Returns the means and the ends of their intervals, less those that a log axis cannot show. */
  DoubleStream extent(boolean log) {
    return DoubleStream.concat(means(), DoubleStream.concat(ends(-1), ends(1)))
        .filter(value -> !log || value > 0);
  }

  /** Tells whether only some of the means have intervals. If none has, they are just the values. */
  static boolean someLackIntervals(List<Means> all) {
    return singleRows(all) > 0 && singleRows(all) < total(all);
  }

  /** Says which intervals cannot be drawn. */
  static List<String> notes(List<Means> all, boolean log) {
    List<String> notes = new ArrayList<>();
    if (someLackIntervals(all)) {
      notes.add(
          Words.format(
              "No interval for %,d of the %,d means: a group of one row has none.",
              singleRows(all), total(all)));
    }
    if (log && all.stream().flatMapToDouble(one -> one.ends(-1)).anyMatch(end -> end <= 0)) {
      notes.add("An interval reaches 0 or below, so it is cut off at the end of the log axis.");
    }
    return notes;
  }

  private DoubleStream ends(int side) {
    return IntStream.range(0, size())
        .filter(i -> margins[i] > 0)
        .mapToDouble(i -> means[i] + side * margins[i]);
  }

  private static long singleRows(List<Means> all) {
    return all.stream()
        .flatMapToDouble(one -> Arrays.stream(one.margins))
        .filter(Double::isNaN)
        .count();
  }

  private static long total(List<Means> all) {
    return all.stream().mapToLong(Means::size).sum();
  }

  /** Lists the points, or of more than 60 an even sample. */
  @Override
  public String toString() {
    int stride = size() <= 60 ? 1 : (size() + 39) / 40;
    return IntStream.iterate(0, i -> i < size(), i -> i + stride)
        .mapToObj(
            i ->
                label(i)
                    + " → "
                    + Numbers.measured(means[i])
                    + (margins[i] > 0 ? " ± " + Numbers.measured(margins[i]) : ""))
        .collect(joining(", "));
  }
}
