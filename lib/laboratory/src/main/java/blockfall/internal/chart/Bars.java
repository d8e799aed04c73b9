package blockfall.internal.chart;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * The mean of y for each x, as a bar with a whisker. Bars lie down if their names need the room.
 */
public final class Bars extends Plot {
  static final int MOST = 60;

  private static final Color FILL = new Color(0x5BA3D0);

  private final String x;
  private final String y;
  private final Means means;
  private final List<String> leftOut;
  private final boolean log;

  private Bars(String x, String y, Means means, List<String> leftOut, boolean log) {
    super("a bar chart");
    this.x = x;
    this.y = y;
    this.means = means;
    this.leftOut = leftOut;
    this.log = log;
  }

  public static Plot of(Table table, String x, String y) {
    Groups groups = Groups.of(table, x);
    double[] values = Columns.numbers(table, y);
    int[] rows =
        Columns.complete(
            table, List.of(x, y), row -> groups.has(row) && !Double.isNaN(values[row]));
    Means means = new Means(groups, values, rows);
    Require.between(
        "the number of bars, one for each value of " + Words.quote(x) + ",", means.size(), 1, MOST);
    return new Bars(x, y, means, Columns.leftOut(table, rows.length), false);
  }

  @Override
  public Plot withLogY() {
    Axis.requirePositive("mean", y, means.means().min().orElseThrow());
    return new Bars(x, y, means, leftOut, true);
  }

  @Override
  String data() {
    return means.toString();
  }

  @Override
  public List<String> notes() {
    return both(leftOut, Means.notes(List.of(means), log));
  }

  @Override
  Sheet draw(String title, Fonts fonts) {
    Axis names = Axis.ofNames(x, IntStream.range(0, means.size()).mapToObj(means::label).toList());
    Axis values = valueAxis();
    Sheet standing = new Sheet(title, names, values, Legend.NONE, fonts);
    if (!standing.crowded()) {
      drawBars(standing.marks, standing::place);
      return standing;
    }
    Sheet lying = new Sheet(title, values, names.reversed(), Legend.NONE, fonts);
    drawBars(lying.marks, (bar, value) -> lying.place(value, bar));
    return lying;
  }

  private Axis valueAxis() {
    DoubleSummaryStatistics range = means.extent(log).summaryStatistics();
    boolean whole = means.means().allMatch(Axis::isWhole);
    if (log) {
      return Axis.around(y, range, whole, true);
    }
    double low = Math.min(0, range.getMin());
    double high = Math.max(0, range.getMax());
    return Axis.linear(y, 1.05 * low, Axis.same(low, high) ? 1.05 : 1.05 * high, whole);
  }

  private void drawBars(Marks marks, BiFunction<Double, Double, Point2D> place) {
    boolean someLack = Means.someLackIntervals(List.of(means));
    double half = means.size() == 1 ? 0.15 : 0.35;
    for (int i = 0; i < means.size(); i++) {
      double bar = i;
      double mean = means.mean(i);
      // A log axis has no 0 for a bar to start from, so a bar's length would mean nothing.
      if (log) {
        marks.markers(List.of(place.apply(bar, mean)), 0, Marks.color(0));
      } else {
        marks.box(place.apply(bar - half, 0.0), place.apply(bar + half, mean), FILL);
        marks.rule(List.of(place.apply(bar - half, mean), place.apply(bar + half, mean)), FILL, 1);
      }
      double margin = means.margin(i);
      if (margin > 0) {
        marks.whisker(
            place.apply(bar, mean - margin),
            place.apply(bar, mean + margin),
            log && mean <= margin,
            Marks.INK);
      } else if (someLack && Double.isNaN(margin)) {
        marks.ring(place.apply(bar, mean), Marks.INK);
      }
    }
  }
}
