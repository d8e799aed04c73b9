package blockfall.internal.chart;

import blockfall.internal.Require;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Everything that is said to XChart, which paints the lines, areas and markers. It cannot be told
 * where to put ticks or how to fit words, so its axes are off, and places are given in pixels.
 */
final class Marks {
  static final Color INK = new Color(0x1a1a1a);

  /** Told apart under colour blindness, and backed by a marker and dashes of its own for each. */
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

  static final int MOST_SERIES = COLORS.size();

  private final XYChart chart;
  private final int width;
  private final int height;

  Marks(int width, int height) {
    this.width = width;
    this.height = height;
    chart = new XYChart(width, height);
    chart
        .getStyler()
        .setXAxisMin(0.0)
        .setXAxisMax((double) width)
        .setYAxisMin(0.0)
        .setYAxisMax((double) height)
        .setAxisTicksVisible(false)
        .setAxisTitlesVisible(false)
        .setPlotGridLinesVisible(false)
        .setPlotTicksMarksVisible(false)
        .setPlotMargin(0)
        .setPlotContentSize(1)
        .setPlotBorderVisible(false)
        .setChartPadding(0)
        .setChartTitleVisible(false)
        .setChartBackgroundColor(Color.WHITE)
        .setLegendVisible(false)
        .setMarkerSize(10);
  }

  static Point2D at(double x, double y) {
    return new Point2D.Double(x, y);
  }

  static Color color(int series) {
    return COLORS.get(series);
  }

  static Color tint(int series) {
    return new Color((color(series).getRGB() & 0xFFFFFF) | (60 << 24), true);
  }

  void markerSize(int pixels) {
    chart.getStyler().setMarkerSize(pixels);
  }

  void area(List<Point2D> outline, Color fill) {
    add(outline, XYSeriesRenderStyle.PolygonArea).setFillColor(fill);
  }

  void box(Point2D corner, Point2D opposite, Color fill) {
    area(
        List.of(
            corner,
            at(corner.getX(), opposite.getY()),
            opposite,
            at(opposite.getX(), corner.getY())),
        fill);
  }

  /** Draws the line of one of the series. */
  void line(List<Point2D> points, int series) {
    float[] dashes = series == 0 ? null : new float[] {20f / series, 4};
    add(points, XYSeriesRenderStyle.Line)
        .setLineColor(color(series))
        .setLineStyle(
            new BasicStroke(2.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
  }

  void rule(List<Point2D> points, Color color, float thickness) {
    add(points, XYSeriesRenderStyle.Line)
        .setLineColor(color)
        .setLineStyle(new BasicStroke(thickness));
  }

  /** Draws an upright or level interval, with a cap across each end that is not cut off. */
  void whisker(Point2D from, Point2D to, boolean cutOff, Color color) {
    double across = from.getX() == to.getX() ? 4 : 0;
    rule(List.of(from, to), color, 1.5f);
    for (Point2D end : cutOff ? List.of(to) : List.of(from, to)) {
      rule(
          List.of(
              at(end.getX() - across, end.getY() - (4 - across)),
              at(end.getX() + across, end.getY() + (4 - across))),
          color,
          1.5f);
    }
  }

  void markers(List<Point2D> points, int series, Color color) {
    if (!points.isEmpty()) {
      add(points, XYSeriesRenderStyle.Scatter).setMarker(MARKERS.get(series)).setMarkerColor(color);
    }
  }

  /** Draws a hollow marker. */
  void ring(Point2D middle, Color color) {
    List<Point2D> outline =
        Stream.iterate(0, degrees -> degrees <= 360, degrees -> degrees + 20)
            .map(Math::toRadians)
            .map(turn -> at(middle.getX() + 5 * Math.cos(turn), middle.getY() + 5 * Math.sin(turn)))
            .toList();
    area(outline, Color.WHITE);
    rule(outline, color, 2);
  }

  void paint(Graphics2D graphics) {
    chart.paint(graphics, width, height);
  }

  private XYSeries add(List<Point2D> points, XYSeriesRenderStyle style) {
    Require.notInterrupted();
    XYSeries series =
        chart.addSeries(
            Integer.toString(chart.getSeriesMap().size()),
            points.stream().mapToDouble(Point2D::getX).toArray(),
            points.stream().mapToDouble(point -> height - point.getY()).toArray());
    series.setXYSeriesRenderStyle(style).setMarker(SeriesMarkers.NONE);
    series.setLineStyle(SeriesLines.NONE);
    return series;
  }
}
