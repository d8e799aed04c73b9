package blockfall.internal.chart;

import blockfall.internal.Words;
import blockfall.internal.chart.Marks.Mark;
import blockfall.internal.statistics.Variable;
import java.awt.Color;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jfree.chart.plot.XYPlot;

/** A dot for each row. Rows that would hide each other become one darker dot, at their middle. */
public final class Scatter extends Plot {
  private final Variable across;
  private final Variable up;
  private final List<List<int[]>> dots; // the rows of each, by part, and the palest first
  private final IntSummaryStatistics sizes;

  public Scatter(Source source, Settings settings) {
    super(source, settings, 1);
    across = source.columns().get(0).requireNumbers();
    up = source.columns().get(1).requireNumbers();
    x.cover(across, rows);
    y.cover(up, rows);
    dots = parts.stream().map(this::dots).toList();
    sizes = dots.stream().flatMap(List::stream).mapToInt(dot -> dot.length).summaryStatistics();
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
  void draw(XYPlot panel, int part, int one) {
    List<int[]> own = dots.get(part);
    Color loose = Marks.clear(Marks.color(0), own.size() > 300 ? 144 : 255); // overlaps must show
    Marks.dots(
        panel,
        own.stream().map(dot -> new Mark(middle(across, dot), middle(up, dot))).toList(),
        Marks.dot(own.size() > 1000 || panels.size() > 1 ? 7 : 10),
        item -> sizes.getMax() == 1 ? loose : shade(own.get(item).length));
  }

  private Color shade(int count) {
    return Marks.shade(0.22 + 0.78 * Math.log(count) / Math.log(sizes.getMax()));
  }

  private static double middle(Variable column, int[] rows) {
    return column.numbers(rows).sum() / rows.length;
  }

  private static String span(Variable column, int[] rows) {
    DoubleSummaryStatistics range = column.numbers(rows).summaryStatistics();
    return Words.format(
        "%s from %s to %s",
        column.name(), Text.measured(range.getMin()), Text.measured(range.getMax()));
  }

  private List<int[]> dots(int[] part) {
    IntPredicate within = row -> x.shows(across.number(row)) && y.shows(up.number(row));
    int[] shown = Arrays.stream(part).filter(within).toArray();
    if (shown.length == 0) {
      return List.of();
    }
    IntUnaryOperator column = bins(shown, row -> x.fraction(across.number(row)), 220);
    IntUnaryOperator line = bins(shown, row -> y.fraction(up.number(row)), 110);
    List<int[]> joined =
        Variable.groups(shown, row -> 1000 * column.applyAsInt(row) + line.applyAsInt(row));
    return joined.stream().sorted(Comparator.comparingInt(dot -> dot.length)).toList();
  }

  /** Returns what gives a row's bin. Bins that fit the values' spacing keep false stripes away. */
  private static IntUnaryOperator bins(int[] rows, IntToDoubleFunction place, int most) {
    Bins bins = Bins.of(Arrays.stream(rows).mapToDouble(place).sorted().toArray(), most, most);
    return row -> bins.index(place.applyAsDouble(row));
  }
}
