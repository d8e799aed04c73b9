package blockfall.view;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.chart.Bars;
import blockfall.internal.chart.Figure;
import blockfall.internal.chart.HeatMap;
import blockfall.internal.chart.Histogram;
import blockfall.internal.chart.Lines;
import blockfall.internal.chart.Plot;
import blockfall.internal.chart.Scatter;
import blockfall.internal.chart.Settings;
import blockfall.internal.chart.Source;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import blockfall.internal.image.Images;
import blockfall.internal.statistics.Variable;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * A chart of a table's columns. Where several rows share a place on a line or a bar, it shows their
 * mean and its 95% confidence interval, so a table with a row per game can be charted as it is. A
 * note in the picture says so, and counts whatever has been left out.
 *
 * <pre>{@code
 * RandomGames games = RandomGames.seeded(1);
 * Chart.histogram(games.run(1_000_000), "score").withLogY().save("scores.png");
 * Chart.line(Experiment.sweep("blocks", List.of(10, 50, 100), games::withBlocks, 1000), "blocks", "score");
 * }</pre>
 */
public final class Chart {
  private static final int MOST_ALT_LETTERS = 400;

  private final Table table;
  private final int rows; // as it had when its columns were copied
  private final Function<Settings, Plot> kind;
  private final Consumer<Settings> changes;
  private final Plot plot;

  private Chart(Table table, int rows, Function<Settings, Plot> kind, Consumer<Settings> changes) {
    this.table = table;
    this.rows = rows;
    this.kind = kind;
    this.changes = changes;
    Settings settings = new Settings();
    changes.accept(settings);
    plot = kind.apply(settings);
  }

  /** Shows how many rows have each value, in bins that fit the spacing of the values. */
  public static Chart histogram(Table table, String column) {
    return of(Histogram::new, "The distribution of " + column, table, null, column);
  }

  /** Shows one histogram for each of up to 8 values in the column {@code by}, on the same bins. */
  public static Chart histogram(Table table, String column, String by) {
    return of(Histogram::new, "The distribution of " + column, table, by, column);
  }

  /** Shows a dot for each row. Where rows would hide each other, a darker dot stands for more. */
  public static Chart scatter(Table table, String x, String y) {
    return of(Scatter::new, y + " against " + x, table, null, x, y);
  }

  /** Shows y against x as a line with a confidence band. */
  public static Chart line(Table table, String x, String y) {
    return of(Lines::new, y + " by " + x, table, null, x, y);
  }

  /** Shows y against x as one line for each of up to 8 values in the column {@code by}. */
  public static Chart line(Table table, String x, String y, String by) {
    return of(Lines::new, y + " by " + x, table, by, x, y);
  }

  /** Shows y for each of up to 60 values of x as a bar with error bars. */
  public static Chart bar(Table table, String x, String y) {
    return of(Bars::new, y + " by " + x, table, null, x, y);
  }

  /** Shows at each x a bar for each of up to 8 values in the column {@code by}. */
  public static Chart bar(Table table, String x, String y, String by) {
    return of(Bars::new, y + " by " + x, table, by, x, y);
  }

  /** Shows a value for each pair of x and y as a shaded and labelled square. */
  public static Chart heatMap(Table table, String x, String y, String value) {
    return of(HeatMap::new, value + " by " + x + " and " + y, table, y, x, value);
  }

  /** Returns this chart under another title. */
  public Chart withTitle(String title) {
    return with(settings -> settings.title = requireNonNull(title, "title"));
  }

  /** Returns this chart with other words on its two axes than the columns' names. */
  public Chart withLabels(String x, String y) {
    Consumer<Settings> across = settings -> settings.x.chosenLabel = x;
    return with(across.andThen(settings -> settings.y.chosenLabel = y));
  }

  /** Returns this chart with some text under it, as part of the picture. */
  public Chart withCaption(String text) {
    return with(settings -> settings.caption = requireNonNull(text, "caption"));
  }

  /** Returns this chart with x running from one value to another. */
  public Chart withXLimits(double low, double high) {
    return with(settings -> settings.x.limit(low, high));
  }

  /** Returns this chart with y, or a histogram's counts, running from one value to another. */
  public Chart withYLimits(double low, double high) {
    return with(settings -> settings.y.limit(low, high));
  }

  /** Returns this chart with a dashed reference line at a value of x. */
  public Chart withLineAtX(double x, String label) {
    return with(settings -> settings.x.refer(x, label));
  }

  /** Returns this chart with a dashed reference line at a value of y. */
  public Chart withLineAtY(double y, String label) {
    return with(settings -> settings.y.refer(y, label));
  }

  /** Returns a small chart for each of up to 12 values in a column, all on the same axes. */
  public Chart withPanels(String column) {
    String fault = "The table has gained or lost rows since this chart was made.";
    Require.that(table.rowCount() == rows, fault + " Make the chart again.");
    Variable panels = Variable.of(table, column);
    return with(settings -> settings.panels = panels);
  }

  /** Returns this line chart or scatter plot with x on a log axis. Every x must be above 0. */
  public Chart withLogX() {
    return with(settings -> settings.x.log = true);
  }

  /**
   * Returns this chart with y, or a histogram's counts, on a log axis. Every y that is drawn must
   * be above 0. Bars become dots, and a heat map is refused.
   */
  public Chart withLogY() {
    return with(settings -> settings.y.log = true);
  }

  /** Returns this histogram with bins that start at the multiples of a width. */
  public Chart withBinWidth(double width) {
    return with(settings -> settings.binWidth = width);
  }

  /**
   * Writes this chart, whole or not at all, to a file whose name ends in {@code .png} or {@code
   * .svg}. It replaces only a picture of the same kind.
   */
  public void save(Path file) {
    Figure figure = new Figure(plot);
    Images.save(file, figure::svg, figure::png);
    if (!figure.warning().isEmpty()) {
      Pictures.show(figure.warning());
    }
  }

  /** Does the same as {@link #save(Path)}. */
  public void save(String file) {
    save(Path.of(file));
  }

  Drawing drawing() {
    Figure figure = new Figure(plot);
    String text = plot.toString();
    String alt = "A chart. " + text.replace('\n', ' ');
    if (alt.codePointCount(0, alt.length()) > MOST_ALT_LETTERS) {
      alt = alt.substring(0, alt.offsetByCodePoints(0, MOST_ALT_LETTERS)) + "...";
    }
    return new Drawing(Html.image("image/png", figure.png(), figure.width(), alt), text)
        .withNote(figure.warning());
  }

  private static Chart of(
      BiFunction<Source, Settings, Plot> kind,
      String title,
      Table table,
      @Nullable String by,
      String... columns) {
    Source source = Source.of(table, by, columns);
    Function<Settings, Plot> plot = settings -> kind.apply(source, settings);
    return new Chart(table, source.rowCount(), plot, settings -> settings.title = title);
  }

  private Chart with(Consumer<Settings> change) {
    return new Chart(table, rows, kind, changes.andThen(change));
  }

  /** Returns the title, the plotted numbers and the notes on them. */
  @Override
  public String toString() {
    return plot.toString();
  }
}
