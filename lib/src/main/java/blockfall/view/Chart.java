package blockfall.view;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.chart.Means;
import blockfall.internal.chart.Plots;
import blockfall.internal.chart.TableView;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tech.tablesaw.api.Table;

/**
 * A chart of a table's columns. Where several rows share a place on the chart, it shows their mean
 * and its 95% confidence interval, so a table with a row per game can be charted as it is.
 *
 * <pre>{@code
 * RandomGames games = RandomGames.seeded(1);
 * Chart.histogram(games.run(1_000_000), "score");
 * Chart.line(Experiment.sweep("blocks", List.of(10, 50, 100), games::withBlocks, 1000), "blocks", "score");
 * }</pre>
 */
public final class Chart {
  private static final int MOST_BARS = 60;

  private final String title;
  private final String data; // what is plotted, as text
  private final Supplier<org.knowm.xchart.internal.chartpart.Chart<?, ?>> plot;

  private Chart(
      String title, String data, Supplier<org.knowm.xchart.internal.chartpart.Chart<?, ?>> plot) {
    this.title = title;
    this.data = data;
    this.plot = plot;
  }

  /** Shows how many rows have each value. Whole numbers get whole bins. */
  public static Chart histogram(Table table, String column) {
    double[] values =
        Arrays.stream(Means.numbers(table, column).asDoubleArray())
            .filter(Double::isFinite)
            .toArray();
    DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
    Require.between(
        "the number of values in " + Words.quote(column), values.length, 1, Integer.MAX_VALUE);
    boolean whole = Arrays.stream(values).allMatch(value -> value % 1 == 0);
    double span = range.getMax() - range.getMin();
    double width =
        whole || span == 0 ? Math.ceil((span + 1) / MOST_BARS) : span / MOST_BARS * 1.0001;
    double start = range.getMin() - (whole ? 0.5 : 0);
    int[] counts = new int[(int) ((range.getMax() - start) / width) + 1];
    Arrays.stream(values).forEach(value -> counts[(int) ((value - start) / width)]++);
    String data =
        "counts from "
            + TableView.number(range.getMin())
            + " in bins of "
            + TableView.number(width)
            + ": "
            + Arrays.toString(counts);
    return new Chart(
        "The distribution of " + column, data, () -> Plots.histogram(column, start, width, counts));
  }

  /** Shows y against x as a line with a confidence band. */
  public static Chart line(Table table, String x, String y) {
    return line(x, y, Map.of("", Means.of(table, Means.numbers(table, x).name(), y)));
  }

  /** Shows y against x as one line for each value in the column {@code by}. */
  public static Chart line(Table table, String x, String y, String by) {
    Map<String, Means> lines = new LinkedHashMap<>();
    Means.split(table, by, 8)
        .forEach(
            (name, rows) ->
                lines.put(by + " " + name, Means.of(rows, Means.numbers(table, x).name(), y)));
    return line(x, y, lines);
  }

  /** Shows y for each value of x as a bar with error bars. */
  public static Chart bar(Table table, String x, String y) {
    Means means = Means.of(table, x, y);
    Require.between(
        "the number of bars, one for each value of " + Words.quote(x) + ",",
        means.labels().size(),
        1,
        MOST_BARS);
    return new Chart(y + " by " + x, means.toString(), () -> Plots.bars(x, y, means));
  }

  /** Shows a value for each pair of x and y as a shaded and labelled square. */
  public static Chart heatMap(Table table, String x, String y, String value) {
    Map<String, Means> rows = new LinkedHashMap<>();
    Means.split(table, y, MOST_BARS)
        .forEach((name, part) -> rows.put(name, Means.of(part, x, value)));
    List<String> columns = List.copyOf(Means.split(table, x, MOST_BARS).keySet());
    return new Chart(
        value + " by " + x + " and " + y, text(rows), () -> Plots.heatMap(x, y, columns, rows));
  }

  /** Returns this chart under another title. */
  public Chart withTitle(String title) {
    return new Chart(title, data, plot);
  }

  Drawing drawing() {
    String alt = "A chart. " + toString().replace('\n', ' ');
    return new Drawing(
        Html.image(
            "image/png",
            Plots.png(plot.get(), title),
            Plots.WIDTH,
            alt.length() > 400 ? alt.substring(0, 400) + "..." : alt),
        toString());
  }

  private static Chart line(String x, String y, Map<String, Means> lines) {
    return new Chart(y + " by " + x, text(lines), () -> Plots.lines(x, y, lines));
  }

  private static String text(Map<String, Means> series) {
    return series.entrySet().stream()
        .map(one -> (one.getKey().isEmpty() ? "" : one.getKey() + ": ") + one.getValue())
        .collect(joining("\n"));
  }

  /** Returns the title and the plotted numbers. */
  @Override
  public String toString() {
    return title + "\n" + data;
  }
}
