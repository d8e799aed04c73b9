package blockfall.view;

import blockfall.internal.chart.Bars;
import blockfall.internal.chart.HeatMap;
import blockfall.internal.chart.Histogram;
import blockfall.internal.chart.Lines;
import blockfall.internal.chart.Plot;
import blockfall.internal.chart.Png;
import blockfall.internal.chart.Scatter;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import java.nio.file.Path;
import tech.tablesaw.api.Table;

/**
 * A chart of a table's columns. Where several rows share a place on a line or a bar, it shows their
 * mean and its 95% confidence interval, so a table with a row per game can be charted as it is.
 * Rows with a missing or infinite value are left out, and a note under the chart counts them.
 *
 * <pre>{@code
 * RandomGames games = RandomGames.seeded(1);
 * Chart.histogram(games.run(1_000_000), "score").withLogY().save("scores.png");
 * Chart.line(Experiment.sweep("blocks", List.of(10, 50, 100), games::withBlocks, 1000), "blocks", "score");
 * }</pre>
 */
public final class Chart {
  private final String title;
  private final Plot plot;

  private Chart(String title, Plot plot) {
    this.title = title;
    this.plot = plot;
  }

  /** Shows how many rows have each value, in bins that fit the spacing of the values. */
  public static Chart histogram(Table table, String column) {
    return new Chart("The distribution of " + column, Histogram.of(table, column, null));
  }

  /** Shows one histogram for each of up to 8 values in the column {@code by}, on the same bins. */
  public static Chart histogram(Table table, String column, String by) {
    return new Chart("The distribution of " + column, Histogram.of(table, column, by));
  }

  /** Shows a dot for each row. Where rows would hide each other, a darker dot stands for more. */
  public static Chart scatter(Table table, String x, String y) {
    return new Chart(y + " against " + x, Scatter.of(table, x, y));
  }

  /** Shows y against x as a line with a confidence band. */
  public static Chart line(Table table, String x, String y) {
    return new Chart(y + " by " + x, Lines.of(table, x, y, null));
  }

  /** Shows y against x as one line for each of up to 8 values in the column {@code by}. */
  public static Chart line(Table table, String x, String y, String by) {
    return new Chart(y + " by " + x, Lines.of(table, x, y, by));
  }

  /** Shows y for each of up to 60 values of x as a bar with error bars. */
  public static Chart bar(Table table, String x, String y) {
    return new Chart(y + " by " + x, Bars.of(table, x, y));
  }

  /** Shows a value for each pair of x and y as a shaded and labelled square. */
  public static Chart heatMap(Table table, String x, String y, String value) {
    return new Chart(value + " by " + x + " and " + y, HeatMap.of(table, x, y, value));
  }

  /** Returns this chart under another title. */
  public Chart withTitle(String title) {
    return new Chart(title, plot);
  }

  /** Returns this line chart or scatter plot with x on a log axis. Every x must be above 0. */
  public Chart withLogX() {
    return new Chart(title, plot.withLogX());
  }

  /**
   * Returns this chart with y, or a histogram's counts, on a log axis. Every y that is drawn must
   * be above 0. Bars become dots, and a heat map is refused.
   */
  public Chart withLogY() {
    return new Chart(title, plot.withLogY());
  }

  /** Returns this histogram with bins that start at the multiples of a width. */
  public Chart withBinWidth(double width) {
    return new Chart(title, plot.withBinWidth(width));
  }

  /**
   * Writes this chart as a PNG, whole or not at all, and shows any notes that belong under it. The
   * name must end in {@code .png}, and a file that is there already must be a PNG.
   */
  public void save(Path file) {
    Png png = plot.paint(title);
    png.save(file);
    png.notes().forEach(Pictures::show);
  }

  /** Does the same as {@link #save(Path)}. */
  public void save(String file) {
    save(Path.of(file));
  }

  Drawing drawing() {
    Png png = plot.paint(title);
    String text = plot.text(title);
    String alt = "A chart. " + text.replace('\n', ' ');
    return new Drawing(
            Html.image(
                "image/png",
                png.bytes(),
                png.width(),
                alt.codePointCount(0, alt.length()) > 400
                    ? alt.substring(0, alt.offsetByCodePoints(0, 400)) + "..."
                    : alt),
            text)
        .withNote(String.join(" ", png.notes()));
  }

  /** Returns the title, the plotted numbers and any notes on them. */
  @Override
  public String toString() {
    return (plot.text(title) + "\n\n" + String.join(" ", plot.notes())).stripTrailing();
  }
}
