package blockfall.internal.chart;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.chart.Marks.Mark;
import blockfall.internal.statistics.Variable;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.plot.XYPlot;

/** A dot for each row. Rows that would hide each other become one darker dot. */
public final class Scatter extends Plot {
  private static final int MOST_EXACT_DOTS = 3000;

  /** Some rows, at their mean place. */
  private static final class Dot {
    int rows;
    double x;
    double y;
  }

  private final Variable across;
  private final Variable up;
  private final Scale x;
  private final Scale y;
  private final List<List<Dot>> dots; // by part, the palest first
  private final IntSummaryStatistics sizes;

  public Scatter(Source source, Settings settings) {
    super(source, settings);
    across = source.columns().get(0).requireNumbers();
    up = source.columns().get(1).requireNumbers();
    x = scale(across, settings.x);
    y = scale(up, settings.y);
    dots = parts.stream().map(this::dots).toList();
    sizes = dots.stream().flatMap(List::stream).mapToInt(dot -> dot.rows).summaryStatistics();
  }

  @Override
  Scale x() {
    return x;
  }

  @Override
  Scale y() {
    return y;
  }

  @Override
  List<String> explanation() {
    String darker = " A darker dot stands for more " + source.noun() + "s.";
    return Stream.concat(
            Stream.of(howMany() + (sizes.getMax() > 1 ? darker : "")),
            outside(rows.length - sizes.getSum(), rows.length, source.noun()).stream())
        .toList();
  }

  @Override
  String legendHeading() {
    return source.noun() + "s";
  }

  @Override
  List<LegendItem> keys() {
    int most = sizes.getMax();
    return most <= 1
        ? List.of()
        : LongStream.iterate(1, rows -> rows <= most, rows -> rows * (most < 100 ? 2 : 10))
            .boxed()
            .sorted(Comparator.reverseOrder())
            .map(rows -> Marks.key(Words.format("%,d", rows), shade(rows.intValue())))
            .toList();
  }

  @Override
  String numbers(int part) {
    int[] own = parts.get(part);
    return Words.count(own.length, "row") + ", with " + span(across, own) + " and " + span(up, own);
  }

  @Override
  void draw(XYPlot panel, int part) {
    List<Dot> own = dots.get(part);
    Color loose = Marks.clear(Marks.color(0), own.size() > 300 ? 144 : 255); // overlaps must show
    Marks.dots(
        panel,
        own.stream().map(dot -> new Mark(dot.x, dot.y)).toList(),
        Marks.dot(own.size() > 1000 || panels.size() > 1 ? 7 : 10),
        item -> sizes.getMax() == 1 ? loose : shade(own.get(item).rows));
  }

  private Color shade(int count) {
    return Marks.shade(0.22 + 0.78 * Math.log(count) / Math.log(sizes.getMax()));
  }

  private Scale scale(Variable column, Settings.Side side) {
    boolean whole = column.numbers(rows).allMatch(Scale::isWhole);
    return Scale.over(column.name(), side, column.numbers(rows), whole, false);
  }

  private static String span(Variable column, int[] rows) {
    DoubleSummaryStatistics range = column.numbers(rows).summaryStatistics();
    return Words.format(
        "%s from %s to %s",
        column.name(), Text.measured(range.getMin()), Text.measured(range.getMax()));
  }

  private List<Dot> dots(int[] part) {
    int[] shown =
        Arrays.stream(part)
            .filter(row -> x.side.shows(across.number(row)) && y.side.shows(up.number(row)))
            .toArray();
    List<Dot> exact =
        join(shown, i -> new Point2D.Double(across.number(shown[i]), up.number(shown[i])), true);
    if (exact.size() <= MOST_EXACT_DOTS) {
      return exact;
    }
    int[] columns = bins(across.numbers(shown).map(x::fraction).toArray(), 220);
    int[] lines = bins(up.numbers(shown).map(y::fraction).toArray(), 110);
    return join(shown, i -> 1000 * columns[i] + lines[i], false);
  }

  /** Bins that fit the values' spacing keep false stripes away. */
  private static int[] bins(double[] values, int most) {
    Bins bins = Bins.of(Arrays.stream(values).sorted().toArray(), most, most);
    return Arrays.stream(values).mapToInt(bins::index).toArray();
  }

  /** Joins the rows that have the same key. It may give up as soon as there are too many dots. */
  private List<Dot> join(int[] shown, IntFunction<Object> key, boolean mayGiveUp) {
    Map<Object, Dot> joined = new LinkedHashMap<>();
    for (int i = 0; i < shown.length && !(mayGiveUp && joined.size() > MOST_EXACT_DOTS); i++) {
      Require.notInterrupted();
      Dot dot = joined.computeIfAbsent(key.apply(i), unused -> new Dot());
      dot.rows++;
      dot.x += (across.number(shown[i]) - dot.x) / dot.rows;
      dot.y += (up.number(shown[i]) - dot.y) / dot.rows;
    }
    return joined.values().stream().sorted(Comparator.comparingInt(dot -> dot.rows)).toList();
  }
}
