package blockfall.internal.chart;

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
    super(source, settings);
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
      if (settings.x.log) {
        throw new IllegalArgumentException(
            "Expected a line chart or a scatter plot for withLogX(), but this is a histogram.");
      }
      DoubleStream ends = DoubleStream.of(bins.edge(0), bins.edge(bins.count()));
      boolean whole = Arrays.stream(sorted).allMatch(Scale::isWhole);
      x = Scale.over(column.name(), settings.x, ends, whole, false);
      place = column::number;
      long hidden = Arrays.stream(sorted).filter(value -> !settings.x.shows(value)).count();
      noteOutside(hidden, rows.length, source.noun());
    } else {
      Levels words = new Levels(column, rows, MOST_NAMES);
      bins = new Bins(0, 0.5, 1, words.size(), true);
      x = Scale.ofNames(words, settings.x);
      place = words::of;
    }
    counts =
        parts.stream().map(part -> bins.counts(Arrays.stream(part).mapToDouble(place))).toList();
    int[] heights = counts.stream().flatMapToInt(Arrays::stream).filter(n -> n > 0).toArray();
    long cut = Arrays.stream(heights).filter(height -> !settings.y.shows(height)).count();
    noteOutside(cut, heights.length, "bar");
    String per = bins.exact() ? "s" : "s per bin of " + Text.rounded(bins.width(), 4);
    DoubleStream all =
        DoubleStream.concat(IntStream.of(heights).asDoubleStream(), DoubleStream.of(0.7));
    y = Scale.over(source.noun() + per, settings.y, all, true, true);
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
    if (!(width >= least && width <= 1e150)) {
      throw new IllegalArgumentException(
          Words.format(
              "Expected a bin width from about %s to 1e150 for %s, which runs from %s to %s, but"
                  + " got %s. There is room for %d bins.",
              Text.rounded(least, 3),
              Words.quote(column.name()),
              Text.rounded(low, 6),
              Text.rounded(high, 6),
              width,
              MOST_CHOSEN_BINS));
    }
    Bins chosen = Bins.ofWidth(sorted, width);
    Bins fitting = Bins.of(sorted, 0, chosen.count() + 1);
    if (!chosen.exact() && fitting.shift() > 0 && fitting.peaks(sorted) < chosen.peaks(sorted)) {
      notes.add(
          Words.format(
              "Some peaks may be false: bins of %s do not fit the spacing of the values of %s. Try"
                  + " bins of %s.",
              Text.rounded(width, 6),
              Words.quote(column.name()),
              Text.rounded(fitting.width(), 6)));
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
  void draw(XYPlot panel, int part) {
    int one = part % series.size();
    int[] heights = counts.get(part);
    int[] used = IntStream.range(0, heights.length).filter(bin -> heights[bin] > 0).toArray();
    if (source.by() == null || !x.names.isEmpty()) {
      List<Mark> bars = Arrays.stream(used).mapToObj(bin -> bar(bin, one, heights[bin])).toList();
      Marks.boxes(panel, bars, item -> Marks.color(one));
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

  /** A bar for one value must not look like a bar for a range. */
  private Mark bar(int bin, int one, int height) {
    if (!x.names.isEmpty()) {
      return Bars.bar(bin, one, series.size(), y.place(0), height);
    }
    double gap = bins.exact() ? 0.09 : bins.count() <= MOST_BINS ? 0.05 : 0;
    double right = bins.edge(bin + 1 - gap);
    return new Mark(bins.edge(bin + 0.5), bins.edge(bin + gap), right, height, y.place(0), height);
  }
}
