package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.chart.Marks.Mark;
import blockfall.internal.statistics.Mean;
import blockfall.internal.statistics.Variable;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.IntToDoubleFunction;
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
  final LongSummaryStatistics sizes;
  private final long withoutInterval;

  MeanPlot(Source source, Settings settings, int mostSeries) {
    super(source, settings, mostSeries);
    across = source.columns().get(0);
    up = source.columns().get(1).requireNumbers();
    points = parts.stream().map(this::points).toList();
    sizes = means().mapToLong(Mean::count).summaryStatistics();
    withoutInterval = means().filter(mean -> !hasInterval(mean)).count();
  }

  /** One game gives none, however many rows it has. */
  static boolean hasInterval(Mean mean) {
    return !Double.isNaN(mean.margin());
  }

  private List<Point> points(int[] part) {
    return across.split(part).stream().map(group -> new Point(group[0], up.mean(group))).toList();
  }

  /** Has y cover the means, and those ends of their intervals that it has a place for. */
  final void coverMeans(boolean fromZero) {
    DoubleStream ends =
        means()
            .flatMapToDouble(mean -> DoubleStream.of(mean.low(), mean.high()))
            .filter(end -> end > (y.log ? 0 : Double.NEGATIVE_INFINITY));
    y.cover(
        up.isBoolean() ? "share of " + source.noun() + "s with " + up.name() : up.name(),
        DoubleStream.concat(means().mapToDouble(Mean::value), ends),
        !up.isBoolean() && means().mapToDouble(Mean::value).allMatch(Scale::isWhole),
        fromZero);
  }

  /** Returns marks for some points, given where on x a row stands. */
  final List<Mark> marks(List<Point> some, IntToDoubleFunction place) {
    return some.stream().map(point -> mark(place.applyAsDouble(point.row), point.mean)).toList();
  }

  private Mark mark(double at, Mean mean) {
    return hasInterval(mean)
        ? new Mark(at, mean.value(), y.place(mean.low()), mean.high())
        : new Mark(at, mean.value());
  }

  final List<Point> hollow(int part) {
    return points.get(part).stream()
        .filter(at -> someLackIntervals() && !hasInterval(at.mean))
        .toList();
  }

  /** If each mean has one row, they are just the table's values. */
  final boolean someLackIntervals() {
    return withoutInterval > 0 && sizes.getMax() > 1;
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
              withoutInterval, sizes.getCount(), source.noun()));
    }
    if (y.log && means().anyMatch(mean -> mean.low() <= 0)) {
      notes.add("An interval reaches 0 or below, so it is cut off at the end of the log axis.");
    }
    Predicate<Point> shown = shownAcross.and(point -> y.shows(point.mean.value()));
    long hidden = points.stream().flatMap(List::stream).filter(shown.negate()).count();
    noteOutside(hidden, sizes.getCount(), sizes.getMax() > 1 ? "mean" : "value");
  }

  /** Lists the points, or of more than 60 an even sample. */
  @Override
  final String numbers(int part) {
    List<Point> own = points.get(part);
    int stride = own.size() <= 60 ? 1 : (own.size() + 39) / 40;
    return IntStream.iterate(0, i -> i < own.size(), i -> i + stride)
        .mapToObj(own::get)
        .map(point -> Text.brief(across, point.row, 200) + " → " + describe(point.mean))
        .collect(joining(", "));
  }

  /** A share's interval is longer on one side. */
  private static String describe(Mean mean) {
    String value = Text.measured(mean.value());
    if (mean.isShare() && hasInterval(mean)) {
      return value + " (" + Text.measured(mean.low()) + " to " + Text.measured(mean.high()) + ")";
    }
    return value + (mean.margin() > 0 ? " ± " + Text.measured(mean.margin()) : "");
  }

  final Stream<Mean> means() {
    return points.stream().flatMap(List::stream).map(Point::mean);
  }
}
