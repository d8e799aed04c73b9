package blockfall.internal.chart;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.chart.Marks.Mark;
import blockfall.internal.statistics.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.plot.XYPlot;

/** How many rows fall into each bin: as bars, or for several series as outlines over each other. */
public final class Histogram extends Plot {
  private static final int MOST_BINS = 60;
  private static final int MOST_CHOSEN_BINS = 500;

  private final Variable column;
  private final Bins bins;
  private final List<int[]> counts; // by part

  /** Words, and true and false, get a bin each. */
  public Histogram(Source source, Settings settings) {
    super(source, settings, Marks.MOST_SERIES);
    column = source.columns().get(0);
    IntToDoubleFunction place;
    if (column.isNumeric() || settings.binWidth != null) {
      double[] sorted = column.requireNumbers().numbers(rows).toArray();
      Arrays.sort(sorted);
      // Few rows in many bins would show little but chance.
      double shared = Math.max(12, 2 * Math.sqrt((double) rows.length / parts.size()));
      int most = (int) Math.min(MOST_BINS, shared);
      Double width = settings.binWidth;
      bins = width == null ? Bins.of(sorted, MOST_BINS, most) : chosen(sorted, width);
      Require.that(
          !x.log,
          "Expected a line chart or a scatter plot for withLogX(), but this is a histogram.");
      DoubleStream ends = DoubleStream.of(bins.edge(0), bins.edge(bins.count()));
      x.cover(column.name(), ends, Arrays.stream(sorted).allMatch(Scale::isWhole), false);
      place = column::number;
      long hidden = Arrays.stream(sorted).filter(value -> !x.shows(value)).count();
      noteOutside(hidden, rows.length, source.noun());
    } else {
      Levels words = new Levels(column, rows, MOST_NAMES);
      bins = new Bins(0, 0.5, 1, words.size(), true);
      x.list(words);
      place = words::of;
    }
    counts =
        parts.stream().map(part -> bins.counts(Arrays.stream(part).mapToDouble(place))).toList();
    int[] heights = counts.stream().flatMapToInt(Arrays::stream).filter(n -> n > 0).toArray();
    long cut = Arrays.stream(heights).filter(height -> !y.shows(height)).count();
    noteOutside(cut, heights.length, "bar");
    String per = bins.exact() ? "s" : "s per bin of " + Text.rounded(bins.width(), 4);
    DoubleStream all =
        DoubleStream.concat(IntStream.of(heights).asDoubleStream(), DoubleStream.of(0.7));
    y.cover(source.noun() + per, all, true, true);
    noteHowMany();
    addKeys(
        i ->
            x.names.isEmpty()
                ? Marks.lineKey(series.names.get(i), i, false)
                : Marks.key(series.names.get(i), Marks.color(i)));
  }

  private Bins chosen(double[] sorted, double width) {
    double low = sorted[0];
    double high = sorted[sorted.length - 1];
    double least = Math.max((high - low) / MOST_CHOSEN_BINS, 8 * Math.ulp(Math.max(high, -low)));
    Require.that(
        width >= least && width <= 1e150,
        "Expected a bin width from about %s to 1e150 for %s, which runs from %s to %s, but"
            + " got %s. There is room for %d bins.",
        Text.rounded(least, 3),
        Words.quote(column.name()),
        Text.rounded(low, 6),
        Text.rounded(high, 6),
        width,
        MOST_CHOSEN_BINS);
    Bins chosen = Bins.ofWidth(sorted, width);
    Bins fitting = Bins.of(sorted, 0, chosen.count() + 1);
    if (!chosen.exact() && fitting.shift() > 0 && fitting.peaks(sorted) < chosen.peaks(sorted)) {
      String doubt =
          "Some peaks may be false: bins of %s do not fit the spacing of the values of %s.";
      String advice = " Try bins of " + Text.rounded(fitting.width(), 6) + ".";
      notes.add(Words.format(doubt, Text.rounded(width, 6), Words.quote(column.name())) + advice);
    }
    return chosen;
  }

  @Override
  String numbers(int part) {
    String even =
        "from " + Text.measured(bins.first()) + " in bins of " + Text.measured(bins.width());
    String which = x.names.isEmpty() ? even : "of " + Words.list(x.names);
    return "counts " + which + ": " + Arrays.toString(counts.get(part));
  }

  @Override
  void draw(XYPlot panel, int part, int one) {
    int[] heights = counts.get(part);
    int[] used = IntStream.range(0, heights.length).filter(bin -> heights[bin] > 0).toArray();
    if (source.by() == null || !x.names.isEmpty()) {
      // A bar for one value must not look like a bar for a range.
      double filled = bins.exact() ? 0.82 : bins.count() <= MOST_BINS ? 0.9 : 1;
      double width = x.names.isEmpty() ? filled * bins.width() : barWidth();
      for (int bin : used) {
        double middle = x.names.isEmpty() ? bins.edge(bin + 0.5) : beside(bin, one);
        Marks.box(panel, middle, width, y.place(0), heights[bin], Marks.color(one));
      }
    } else if (used.length > 0) {
      List<Mark> outline = new ArrayList<>();
      for (int bin = used[0]; bin <= used[used.length - 1] + 1; bin++) {
        for (int side = bin - 1; side <= bin; side++) {
          double top = y.place(side < 0 || side == heights.length ? 0 : heights[side]);
          outline.add(new Mark(bins.edge(bin), top, y.place(0), top));
        }
      }
      Marks.band(panel, outline, one);
    }
  }
}
