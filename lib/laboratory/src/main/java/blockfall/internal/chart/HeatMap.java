package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.chart.Marks.Mark;
import blockfall.internal.chart.MeanPlot.Point;
import blockfall.internal.statistics.Mean;
import blockfall.internal.statistics.Variable;
import java.awt.Color;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.plot.XYPlot;

/** The mean for each pair of x and y, as a shaded square: with its number, or else a legend. */
public final class HeatMap extends Plot {
  private static final int TYPE = 16;
  private static final int KEYS = 6;

  private final Variable across;
  private final Variable value;
  private final Levels columns;
  private final Levels lines;
  private final List<List<Point>> squares = new ArrayList<>(); // by part
  private final DoubleSummaryStatistics range;
  private final boolean numbered;

  public HeatMap(Source source, Settings settings) {
    super(source, settings);
    across = source.columns().get(0);
    value = source.columns().get(2).requireNumbers();
    columns = new Levels(across, rows, MOST_NAMES);
    lines = new Levels(source.columns().get(1), rows, MOST_NAMES);
    x = Scale.ofNames(columns, settings.x);
    y = Scale.ofNames(lines, settings.y);
    for (int[] part : parts) {
      Stream<int[]> strips = lines.split(part).stream();
      squares.add(strips.flatMap(line -> MeanPlot.points(across, value, line).stream()).toList());
    }
    range = means().mapToDouble(Mean::value).summaryStatistics();
    int letters = means().mapToInt(mean -> number(mean.value()).length()).max().orElseThrow();
    int longestName = lines.names.stream().mapToInt(String::length).max().orElseThrow();
    double letter = 0.65 * TYPE;
    numbered =
        (letters + 0.5) * letter * columns.size()
            <= Figure.panelWidth(panels.size()) - 30 - letter * longestName;
    legendHeading = Text.printable(value.name());
    IntStream.range(0, numbered ? 0 : KEYS)
        .mapToDouble(i -> range.getMax() - (range.getMax() - range.getMin()) * i / (KEYS - 1))
        .distinct()
        .forEach(mean -> keys.add(Marks.key(number(mean), shade(mean))));
    explain();
  }

  private void explain() {
    LongSummaryStatistics sizes = means().mapToLong(Mean::count).summaryStatistics();
    if (sizes.getMax() > 1) {
      Stream<Mean> some = means().filter(mean -> mean.count() > 1);
      ToDoubleFunction<Mean> reach = it -> Math.max(it.high() - it.value(), it.value() - it.low());
      String widest = Text.rounded(some.mapToDouble(reach).max().orElseThrow(), 2);
      String what = "Squares are means of " + value.name() + ", over " + sizes(sizes) + " each.";
      notes.add(0, what + " The widest 95% confidence interval is ± " + widest + ".");
    }
    if (sizes.getCount() < (long) columns.size() * lines.size() * parts.size()) {
      notes.add("A white square has no value.");
    }
  }

  @Override
  String numbers(int part) {
    Map<Integer, List<Point>> strips = new TreeMap<>();
    for (Point square : squares.get(part)) {
      strips.computeIfAbsent(lines.of(square.row()), unused -> new ArrayList<>()).add(square);
    }
    return strips.entrySet().stream()
        .map(line -> lines.names.get(line.getKey()) + ": " + MeanPlot.list(across, line.getValue()))
        .collect(joining("\n"));
  }

  @Override
  void draw(XYPlot panel, int part) {
    List<Point> own = squares.get(part);
    double half = numbered ? 0.485 : 0.5; // seams between small squares would flicker
    List<Mark> boxes = new ArrayList<>();
    for (Point square : own) {
      int column = columns.of(square.row());
      int line = lines.of(square.row());
      boxes.add(new Mark(column, column - half, column + half, line, line - half, line + half));
      if (numbered) {
        XYTextAnnotation text = new XYTextAnnotation(number(square.mean().value()), column, line);
        text.setFont(Figure.plain(TYPE));
        text.setPaint(Marks.INK);
        panel.addAnnotation(text);
      }
    }
    Marks.boxes(panel, boxes, item -> shade(own.get(item).mean().value()));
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

  private Stream<Mean> means() {
    return squares.stream().flatMap(List::stream).map(Point::mean);
  }
}
