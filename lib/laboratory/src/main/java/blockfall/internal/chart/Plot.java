package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.statistics.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.plot.XYPlot;

/** One kind of chart: what it shows of its rows. Its constructor refuses what cannot be shown. */
public abstract class Plot {
  static final int MOST_NAMES = 60;
  private static final int MOST_PANELS = 12;

  final Source source;
  final Settings settings;
  final int[] rows; // those with a value in every column
  final Levels panels;
  final Levels series;

  /** The rows of each series in the first panel, then those in the second, and so on. */
  final List<int[]> parts;

  // The constructor of each kind fills these in.
  final Scale x;
  final Scale y;
  String legendHeading;
  final List<LegendItem> keys = new ArrayList<>();

  /** What the marks stand for and what is not shown, so that the chart can be read on its own. */
  final List<String> notes = new ArrayList<>();

  Plot(Source source, Settings settings, int mostSeries) {
    this.source = source;
    this.settings = settings;
    x = settings.x;
    y = settings.y;
    List<Variable> used = new ArrayList<>(source.columns());
    Stream.of(source.by(), settings.panels).filter(Objects::nonNull).forEach(used::add);
    IntStream complete = IntStream.range(0, source.rowCount());
    for (Variable column : used) {
      complete = complete.filter(column::has);
    }
    rows = complete.toArray();
    Require.notInterrupted();
    Require.that(
        rows.length > 0,
        "There is nothing to chart. Expected a row with a value in %s, but %s.",
        Words.list(used.stream().map(it -> Words.quote(it.name())).distinct().toList()),
        source.rowCount() == 0
            ? "the table has no rows"
            : "in every row a value is missing or infinite");
    boolean binsFit = settings.binWidth == null || this instanceof Histogram;
    Require.that(binsFit, "Expected a histogram for withBinWidth(width).");
    panels = new Levels(settings.panels, rows, MOST_PANELS);
    series = new Levels(source.by(), rows, mostSeries);
    parts = panels.split(rows).stream().flatMap(panel -> series.split(panel).stream()).toList();
    legendHeading = series.heading;
    if (rows.length < source.rowCount()) {
      notes.add(
          Words.format(
              "Left out: %,d of %s, where a value is missing or infinite.",
              source.rowCount() - rows.length, Words.count(source.rowCount(), source.noun())));
    }
  }

  /** Adds the marks of one part to its panel, given the number of its series. */
  abstract void draw(XYPlot panel, int part, int one);

  /** Returns the plotted numbers of one part. */
  abstract String numbers(int part);

  /** Returns the middle of one of the bars that stand side by side at a name. */
  final double beside(int place, int one) {
    return place + (one - (series.size() - 1) / 2.0) * 0.74 / series.size();
  }

  final double barWidth() {
    return 0.94 * 0.74 / series.size();
  }

  final void addKeys(IntFunction<LegendItem> ofSeries) {
    if (source.by() != null) {
      IntStream.range(0, series.size()).mapToObj(ofSeries).forEach(keys::add);
    }
  }

  /** Returns "2,000 games" or "1 to 3 rows". */
  final String sizes(LongSummaryStatistics sizes) {
    return (sizes.getMin() < sizes.getMax() ? Words.format("%,d to ", sizes.getMin()) : "")
        + Words.count(sizes.getMax(), source.noun());
  }

  /** Says how many rows the chart and each of its parts have. */
  final void noteHowMany() {
    LongSummaryStatistics sizes =
        parts.stream().mapToLong(part -> part.length).filter(size -> size > 0).summaryStatistics();
    notes.add(0, sizes(sizes) + (sizes.getCount() > 1 ? " in each group." : "."));
  }

  final void noteOutside(long hidden, long all, String noun) {
    if (hidden > 0) {
      notes.add(
          Words.format("Beyond the axes' limits: %,d of %s.", hidden, Words.count(all, noun)));
    }
  }

  /** Returns the title, the plotted numbers, the caption and the notes, as text. */
  @Override
  public final String toString() {
    List<String> lines = new ArrayList<>(settings.title.lines().toList());
    for (int part = 0; part < parts.size(); part++) {
      if (parts.get(part).length > 0) {
        String whose = panels.prefix(part / series.size()) + series.prefix(part % series.size());
        lines.add(whose + numbers(part));
      }
    }
    lines.addAll(settings.caption.lines().toList());
    lines.add(String.join(" ", notes));
    return lines.stream().map(Text::printable).collect(joining("\n")).stripTrailing();
  }
}
