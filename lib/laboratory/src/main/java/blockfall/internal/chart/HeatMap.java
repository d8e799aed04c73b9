package blockfall.internal.chart;

import blockfall.internal.statistics.Mean;
import java.awt.Color;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.plot.XYPlot;

/** Means as shaded squares, in a strip for each series: with their numbers, or else a legend. */
public final class HeatMap extends MeanPlot {
  private static final int TYPE = 16;
  private static final int KEYS = 6;

  private final Levels columns;
  private final DoubleSummaryStatistics range;
  private final boolean numbered;

  public HeatMap(Source source, Settings settings) {
    super(source, settings, MOST_NAMES);
    columns = new Levels(across, rows, MOST_NAMES);
    x.list(columns);
    y.list(series);
    range = means().mapToDouble(Mean::value).summaryStatistics();
    int letters = means().mapToInt(mean -> number(mean.value()).length()).max().orElseThrow();
    int longestName = series.names.stream().mapToInt(String::length).max().orElseThrow();
    double letter = 0.65 * TYPE;
    numbered =
        (letters + 0.5) * letter * columns.size()
            <= Figure.panelWidth(panels.size()) - 30 - letter * longestName;
    legendHeading = Text.printable(up.name());
    IntStream.range(0, numbered ? 0 : KEYS)
        .mapToDouble(i -> range.getMax() - (range.getMax() - range.getMin()) * i / (KEYS - 1))
        .distinct()
        .forEach(mean -> keys.add(Marks.key(number(mean), shade(mean))));
    if (sizes.getMax() > 1) {
      notes.add(0, "Squares are means of " + up.name() + ", over " + sizes(sizes) + " each.");
      String widest = "The widest 95% confidence interval is ± ";
      means()
          .filter(MeanPlot::hasInterval)
          .mapToDouble(it -> Math.max(it.high() - it.value(), it.value() - it.low()))
          .max()
          .ifPresent(reach -> notes.add(1, widest + Text.rounded(reach, 2) + "."));
    }
    if (sizes.getCount() < (long) columns.size() * parts.size()) {
      notes.add("A white square has no value.");
    }
  }

  @Override
  void draw(XYPlot panel, int part, int line) {
    double side = numbered ? 0.97 : 1; // seams between small squares would flicker
    for (Point square : points.get(part)) {
      int column = columns.of(square.row());
      double mean = square.mean().value();
      Marks.box(panel, column, side, line - side / 2, line + side / 2, shade(mean));
      if (numbered) {
        XYTextAnnotation text = new XYTextAnnotation(number(mean), column, line);
        text.setFont(Figure.plain(TYPE));
        text.setPaint(Marks.INK);
        panel.addAnnotation(text);
      }
    }
  }

  /** Under a number, a square must stay pale enough for black ink. */
  private Color shade(double mean) {
    double span = range.getMax() - range.getMin();
    return Marks.shade((span > 0 ? (mean - range.getMin()) / span : 0.5) * (numbered ? 0.52 : 1));
  }

  /** Each number gets three digits of its own, and more if all of them start alike. */
  private String number(double mean) {
    double alike = Math.max(range.getMax(), -range.getMin()) / (range.getMax() - range.getMin());
    return Text.rounded(mean, 3 + (alike < 1e12 ? (int) Math.max(0, Math.log10(alike)) : 0));
  }
}
