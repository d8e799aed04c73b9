package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** One kind of chart, with its own copy of the data. A setting that a kind lacks is refused. */
public abstract class Plot {
  private final String kind;

  Plot(String kind) {
    this.kind = kind;
  }

  /** Returns the title and what is plotted, as text that is safe to print. */
  public final String text(String title) {
    return (title + "\n" + data()).lines().map(Text::printable).collect(joining("\n"));
  }

  abstract String data();

  /** Returns what the picture alone would not tell a reader about the data. */
  public abstract List<String> notes();

  abstract Sheet draw(String title, Fonts fonts);

  public Plot withLogX() {
    throw refusal("withLogX()", "a line chart or a scatter plot");
  }

  public Plot withLogY() {
    throw refusal("withLogY()", "a histogram, a line chart, a bar chart or a scatter plot");
  }

  public Plot withBinWidth(double width) {
    throw refusal("withBinWidth(width)", "a histogram");
  }

  public final Png paint(String title) {
    return paint(title, Fonts.installed());
  }

  final Png paint(String title, Fonts fonts) {
    Sheet sheet = draw(title, fonts);
    return new Png(sheet, both(notes(), fonts.notes()));
  }

  static List<String> both(List<String> notes, List<String> more) {
    return Stream.concat(notes.stream(), more.stream()).toList();
  }

  private IllegalArgumentException refusal(String setting, String kinds) {
    return new IllegalArgumentException(
        "Expected " + kinds + " for " + setting + ", but this is " + kind + ".");
  }
}
