package blockfall.internal.chart;

import blockfall.internal.Words;
import blockfall.internal.chart.Marks.Mark;
import blockfall.internal.statistics.Variable;
import java.awt.Color;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jfree.chart.plot.XYPlot;

/** A dot for each row. Rows that would hide each other become one darker dot. */
public final class Scatter extends Plot {
  /** Some rows, at their mean place. */
  private static final class Dot {
    int rows;
    double x;
    double y;
  }

  private final Variable across;
  private final Variable up;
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
    noteHowMany();
    noteOutside(rows.length - sizes.getSum(), rows.length, source.noun());
    int most = sizes.getMax();
    if (most > 1) {
      notes.add(1, "A darker dot stands for more " + source.noun() + "s.");
      legendHeading = source.noun() + "s";
      for (long count = 1; count <= most; count *= most < 100 ? 2 : 10) {
        keys.add(0, Marks.key(Words.format("%,d", count), shade((int) count)));
      }
    }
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
    if (shown.length == 0) {
      return List.of();
    }
    int[] columns = bins(across.numbers(shown).map(x::fraction).toArray(), 220);
    int[] lines = bins(up.numbers(shown).map(y::fraction).toArray(), 110);
    Map<Integer, Dot> joined = new LinkedHashMap<>();
    for (int i = 0; i < shown.length; i++) {
      Dot dot = joined.computeIfAbsent(1000 * columns[i] + lines[i], unused -> new Dot());
      dot.rows++;
      dot.x += (across.number(shown[i]) - dot.x) / dot.rows;
      dot.y += (up.number(shown[i]) - dot.y) / dot.rows;
    }
    return joined.values().stream().sorted(Comparator.comparingInt(dot -> dot.rows)).toList();
  }

  /** Bins that fit the values' spacing keep false stripes away. */
  private static int[] bins(double[] values, int most) {
    Bins bins = Bins.of(Arrays.stream(values).sorted().toArray(), most, most);
    return Arrays.stream(values).mapToInt(bins::index).toArray();
  }
}
