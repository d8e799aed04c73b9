package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.chart.Marks.Mark;
import blockfall.internal.statistics.Mean;
import blockfall.internal.statistics.Variable;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A chart of the mean of y for each x, with its 95% interval. */
abstract class MeanPlot extends Plot {
  /** The mean of the rows that have the same x as this one. */
  record Point(int row, Mean mean) {}

  final Variable across;
  final Variable up;
  final List<List<Point>> points; // by part
  private final LongSummaryStatistics sizes;

  MeanPlot(Source source, Settings settings) {
    super(source, settings);
    across = source.columns().get(0);
    up = source.columns().get(1).requireNumbers();
    points = parts.stream().map(part -> points(across, up, part)).toList();
    sizes = means().mapToLong(Mean::count).summaryStatistics();
  }

  static List<Point> points(Variable x, Variable y, int[] rows) {
    return x.split(rows).stream().map(group -> new Point(group[0], y.mean(group))).toList();
  }

  /** Covers the means, and those ends of their intervals that the axis has a place for. */
  final Scale valueScale(boolean fromZero) {
    DoubleStream ends =
        means()
            .flatMapToDouble(mean -> DoubleStream.of(mean.low(), mean.high()))
            .filter(end -> end > (settings.y.log ? 0 : Double.NEGATIVE_INFINITY));
    return Scale.over(
        up.isBoolean() ? "share of " + source.noun() + "s with " + up.name() : up.name(),
        settings.y,
        DoubleStream.concat(means().mapToDouble(Mean::value), ends),
        !up.isBoolean() && means().mapToDouble(Mean::value).allMatch(Scale::isWhole),
        fromZero);
  }

  final Mark mark(double x, Mean mean) {
    return mean.count() == 1
        ? new Mark(x, mean.value())
        : new Mark(x, mean.value(), y.place(mean.low()), mean.high());
  }

  /** If no mean has an interval, they are just the table's values. */
  final boolean someLackIntervals() {
    return sizes.getMin() == 1 && sizes.getMax() > 1;
  }

  final void explain(String marks, String intervals, Predicate<Point> shownAcross) {
    if (sizes.getMax() > 1) {
      String means = marks + " are means of " + sizes(sizes) + " each. ";
      notes.add(0, means + intervals + " are 95% confidence intervals.");
    }
    if (someLackIntervals()) {
      notes.add(
          Words.format(
              "No interval for %,d of the %,d means, drawn hollow: one %s gives none.",
              means().filter(mean -> mean.count() == 1).count(), sizes.getCount(), source.noun()));
    }
    if (settings.y.log && means().anyMatch(mean -> mean.low() <= 0)) {
      notes.add("An interval reaches 0 or below, so it is cut off at the end of the log axis.");
    }
    Predicate<Point> shown = shownAcross.and(point -> settings.y.shows(point.mean.value()));
    long hidden = points.stream().flatMap(List::stream).filter(shown.negate()).count();
    noteOutside(hidden, sizes.getCount(), sizes.getMax() > 1 ? "mean" : "value");
  }

  @Override
  final String numbers(int part) {
    return list(across, points.get(part));
  }

  /** Lists the points, or of more than 60 an even sample. */
  static String list(Variable x, List<Point> points) {
    int stride = points.size() <= 60 ? 1 : (points.size() + 39) / 40;
    return IntStream.iterate(0, i -> i < points.size(), i -> i + stride)
        .mapToObj(points::get)
        .map(point -> Text.brief(x, point.row, 200) + " → " + describe(point.mean))
        .collect(joining(", "));
  }

  /** A share's interval is longer on one side. */
  private static String describe(Mean mean) {
    String value = Text.measured(mean.value());
    if (mean.isShare() && mean.count() > 1) {
      return value + " (" + Text.measured(mean.low()) + " to " + Text.measured(mean.high()) + ")";
    }
    return value + (mean.margin() > 0 ? " ± " + Text.measured(mean.margin()) : "");
  }

  private Stream<Mean> means() {
    return points.stream().flatMap(List::stream).map(Point::mean);
  }
}
