package blockfall.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Everything that is said to XChart, so that all charts share one theme. */
public final class Plots {
  public static final int WIDTH = 780;

  private static final int HEIGHT = 420;
  private static final Color INK = new Color(0x1a1a1a);

  /** Told apart under colour blindness, and backed by a marker of its own for each. */
  private static final List<Color> COLORS =
      Stream.of(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x333333, 0x56B4E9, 0x8C6D31)
          .map(Color::new)
          .toList();

  private static final List<Marker> MARKERS =
      List.of(
          SeriesMarkers.CIRCLE,
          SeriesMarkers.SQUARE,
          SeriesMarkers.TRIANGLE_UP,
          SeriesMarkers.DIAMOND,
          SeriesMarkers.TRIANGLE_DOWN,
          SeriesMarkers.CROSS,
          SeriesMarkers.PLUS,
          SeriesMarkers.TRAPEZOID);

  private Plots() {}

  public static XYChart histogram(String column, double start, double width, int[] counts) {
    XYChart chart = new XYChart(WIDTH, HEIGHT);
    theme(chart, chart.getStyler(), column, "count");
    List<Double> xs = new ArrayList<>();
    List<Double> ys = new ArrayList<>();
    for (int bin = 0; bin < counts.length; bin++) {
      double from = start + (bin + 0.06) * width;
      double to = start + (bin + 0.94) * width;
      xs.addAll(List.of(from, from, to, to));
      ys.addAll(List.of(0.0, (double) counts[bin], (double) counts[bin], 0.0));
    }
    area(chart, column, xs, ys, COLORS.get(0));
    return chart;
  }

  public static XYChart lines(String x, String y, Map<String, Means> lines) {
    XYChart chart = new XYChart(WIDTH, HEIGHT);
    theme(chart, chart.getStyler(), x, y);
    chart.getStyler().setMarkerSize(10).setLegendVisible(lines.size() > 1);
    int number = 0;
    for (Map.Entry<String, Means> line : lines.entrySet()) {
      Means means = line.getValue();
      Color color = COLORS.get(number);
      List<Double> xs = means.labels().stream().map(Double::valueOf).toList();
      // The band's outline goes out along its top, and back along its bottom.
      List<Double> bandXs = new ArrayList<>();
      List<Double> bandYs = new ArrayList<>();
      for (int step = 0; step < 2 * xs.size(); step++) {
        int i = Math.min(step, 2 * xs.size() - 1 - step);
        bandXs.add(xs.get(i));
        bandYs.add(means.means().get(i) + (i == step ? 1 : -1) * means.margins().get(i));
      }
      if (xs.size() > 12) {
        // XChart labels evenly spaced points themselves (1, 5, 9). One odd point gets round
        // numbers.
        bandXs.add(1, xs.get(0) + (xs.get(1) - xs.get(0)) / 100);
        bandYs.add(1, bandYs.get(0));
      }
      area(
          chart,
          "band " + number + " ",
          bandXs,
          bandYs,
          new Color(color.getRed(), color.getGreen(), color.getBlue(), 60));
      XYSeries series =
          chart.addSeries(line.getKey().isEmpty() ? y : line.getKey(), xs, means.means());
      series
          .setMarker(xs.size() > 40 ? SeriesMarkers.NONE : MARKERS.get(number))
          .setMarkerColor(color)
          .setLineColor(color);
      series.setLineStyle(
          new BasicStroke(
              2.5f,
              BasicStroke.CAP_BUTT,
              BasicStroke.JOIN_ROUND,
              1,
              number == 0 ? null : new float[] {20f / number, 4},
              0));
      number++;
    }
    return chart;
  }

  public static CategoryChart bars(String x, String y, Means means) {
    CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
    theme(chart, chart.getStyler(), x, y);
    chart.getStyler().setErrorBarsColor(INK).setPlotGridVerticalLinesVisible(false);
    chart.getStyler().setAvailableSpaceFill(0.7);
    if (means.means().stream().allMatch(mean -> mean >= 0)) {
      chart.getStyler().setYAxisMin(0.0);
    }
    boolean certain = means.margins().stream().allMatch(margin -> margin == 0);
    chart
        .addSeries(y, means.labels(), means.means(), certain ? null : means.margins())
        .setFillColor(new Color(0x5BA3D0));
    return chart;
  }

  public static HeatMapChart heatMap(
      String x, String y, List<String> columns, Map<String, Means> rows) {
    HeatMapChart chart = new HeatMapChart(WIDTH, HEIGHT, Styler.ChartTheme.XChart);
    theme(chart, chart.getStyler(), x, y);
    List<String> names = List.copyOf(rows.keySet());
    List<Number[]> squares = new ArrayList<>();
    rows.forEach(
        (name, means) -> {
          for (int i = 0; i < means.labels().size(); i++) {
            squares.add(
                new Number[] {
                  columns.indexOf(means.labels().get(i)), names.indexOf(name), means.means().get(i)
                });
          }
        });
    DoubleSummaryStatistics range =
        squares.stream().mapToDouble(square -> square[2].doubleValue()).summaryStatistics();
    chart
        .getStyler()
        .setMin(range.getMin())
        .setMax(Math.max(range.getMax(), range.getMin() + 1e-9));
    double largest = Math.max(range.getMax(), -range.getMin());
    boolean labelled = columns.size() <= 12 && names.size() <= 14;
    chart
        .getStyler()
        .setShowValue(labelled)
        .setValueFont(font(Font.PLAIN, 17))
        .setValueFontColor(INK)
        .setHeatMapValueDecimalPattern(largest >= 100 ? "0" : largest >= 5 ? "0.0" : "0.000")
        .setRangeColors(new Color[] {new Color(0xF7FBFF), new Color(0x4A9BD4)});
    chart
        .getStyler()
        .setPlotGridLinesVisible(false)
        .setPlotContentSize(0.98)
        .setLegendVisible(!labelled);
    chart.addSeries("values", columns, names, squares);
    return chart;
  }

  /** Paints at twice the size at which it is shown, to stay sharp on a projector. */
  public static byte[] png(Chart<?, ?> chart, String title) {
    chart.setTitle(title);
    BufferedImage image = new BufferedImage(2 * WIDTH, 2 * HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(2, 2);
    chart.paint(graphics, WIDTH, HEIGHT);
    graphics.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void area(
      XYChart chart, String name, List<Double> xs, List<Double> ys, Color fill) {
    XYSeries series = chart.addSeries(name, xs, ys);
    series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea);
    series
        .setMarker(SeriesMarkers.NONE)
        .setLineColor(new Color(0, 0, 0, 0))
        .setFillColor(fill)
        .setShowInLegend(false);
  }

  private static void theme(Chart<?, ?> chart, AxesChartStyler style, String x, String y) {
    chart.setXAxisTitle(x);
    chart.setYAxisTitle(y);
    style
        .setChartBackgroundColor(Color.WHITE)
        .setChartFontColor(INK)
        .setChartTitleFont(font(Font.BOLD, 21))
        .setChartPadding(14)
        .setPlotBorderVisible(false)
        .setLegendVisible(false)
        .setLegendFont(font(Font.PLAIN, 17))
        .setLegendBorderColor(Color.WHITE)
        .setLegendPosition(Styler.LegendPosition.OutsideE)
        .setLegendSeriesLineLength(40);
    style
        .setAxisTitleFont(font(Font.PLAIN, 19))
        .setAxisTickLabelsFont(font(Font.PLAIN, 16))
        .setAxisTicksMarksVisible(false)
        .setAxisTicksLineVisible(false)
        .setPlotGridLinesColor(new Color(0xE2E2E2))
        .setPlotGridLinesStroke(new BasicStroke(1))
        .setLocale(Locale.ROOT);
    style.setXAxisTickMarkSpacingHint(110);
    style.setYAxisTickMarkSpacingHint(55);
    style.setDecimalPattern("#,##0.######");
  }

  private static Font font(int weight, int size) {
    return new Font(Font.SANS_SERIF, weight, size);
  }
}
