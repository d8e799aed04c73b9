package blockfall.internal.chart;

import blockfall.internal.Require;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntFunction;
import org.jfree.chart.LegendItem;
import org.jfree.chart.annotations.XYPolygonAnnotation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** The colours and shapes of charts, and the adding of one layer of marks to a panel. */
final class Marks {
  static final int MOST_SERIES = 8;
  static final Color INK = new Color(0x1A1A1A);

  /** Okabe and Ito's colours, which stay apart for colour-blind readers. */
  private static final int[] COLORS = {
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x555555, 0x7A3E9D
  };

  private static final float[][] DASHES = {{1, 0}, {10, 5}, {5, 5}, {12, 5, 2, 5}};

  /** A place with an extent along y, such as a mean with its interval. */
  record Mark(double x, double y, double low, double high) {
    Mark(double x, double y) {
      this(x, y, y, y);
    }
  }

  private Marks() {}

  static Color color(int series) {
    return new Color(COLORS[series]);
  }

  static Color clear(Color color, int alpha) {
    return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
  }

  /** Returns a blue from pale, at 0, to dark, at 1. */
  static Color shade(double share) {
    return new Color(
        (int) (0xE6 - 0xDE * Math.min(1, 1.3 * share)),
        (int) (0xF0 - 0xAA * share),
        (int) (0xFA - 0x7B * Math.pow(share, 1.7)));
  }

  /** Series differ in their dashes and shapes too, for a page in black and white. */
  static Stroke stroke(int series) {
    float[] dashes = series == 0 ? null : DASHES[series % DASHES.length];
    return new BasicStroke(2.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }

  static Shape shape(int series) {
    return switch (series % 5) {
      case 0 -> dot(10);
      case 1 -> new Rectangle2D.Double(-4.5, -4.5, 9, 9);
      case 2 -> ShapeUtils.createUpTriangle(5.5f);
      case 3 -> ShapeUtils.createDiamond(6);
      default -> ShapeUtils.createDownTriangle(5.5f);
    };
  }

  static Shape dot(double size) {
    return new Ellipse2D.Double(-size / 2, -size / 2, size, size);
  }

  static LegendItem key(String name, Color color) {
    return new LegendItem(name, null, null, null, new Rectangle2D.Double(-9, -9, 18, 18), color);
  }

  static LegendItem lineKey(String name, int series, boolean marked) {
    Shape line = new Line2D.Double(-18, 0, 18, 0);
    LegendItem key = new LegendItem(name, null, null, null, line, stroke(series), color(series));
    key.setShape(shape(series));
    key.setShapeVisible(marked);
    key.setFillPaint(color(series));
    return key;
  }

  /** With an outline, one row in a million is still a pixel high. */
  static void box(XYPlot panel, double x, double width, double from, double to, Color color) {
    double left = x - width / 2;
    double[] corners = {left, from, left + width, from, left + width, to, left, to};
    XYPolygonAnnotation box = new XYPolygonAnnotation(corners, new BasicStroke(0.8f), color, color);
    panel.getRenderer().addAnnotation(box, Layer.BACKGROUND);
  }

  /** Draws a line in a band from each mark's low to its high. */
  static void band(XYPlot panel, List<Mark> marks, int series) {
    DeviationRenderer renderer = new DeviationRenderer(true, false);
    renderer.setSeriesPaint(0, color(series));
    renderer.setSeriesFillPaint(0, color(series));
    renderer.setSeriesStroke(0, stroke(series));
    renderer.setAlpha(0.24f);
    add(panel, renderer, marks);
  }

  static void whiskers(XYPlot panel, List<Mark> marks, Color color) {
    XYErrorRenderer renderer = new XYErrorRenderer();
    renderer.setDrawXError(false);
    renderer.setDefaultShapesVisible(false);
    renderer.setCapLength(10);
    renderer.setErrorPaint(color);
    renderer.setErrorStroke(new BasicStroke(1.8f));
    add(panel, renderer, marks.stream().filter(mark -> mark.low < mark.high).toList());
  }

  static void dots(XYPlot panel, List<Mark> marks, Shape shape, IntFunction<Color> color) {
    XYLineAndShapeRenderer renderer =
        new XYLineAndShapeRenderer(false, true) {
          @Override
          public Paint getItemPaint(int series, int item) {
            return color.apply(item);
          }
        };
    renderer.setSeriesShape(0, shape);
    renderer.setDrawOutlines(false);
    add(panel, renderer, marks);
  }

  /** Marks means that have no interval. */
  static void rings(XYPlot panel, List<Mark> marks, Color color) {
    dots(panel, marks, dot(13), item -> color);
    dots(panel, marks, dot(9), item -> Color.WHITE);
  }

  private static void add(XYPlot panel, XYItemRenderer renderer, List<Mark> marks) {
    Require.notInterrupted();
    YIntervalSeries series = new YIntervalSeries("", false, true);
    marks.forEach(mark -> series.add(mark.x, mark.y, mark.low, mark.high));
    YIntervalSeriesCollection data = new YIntervalSeriesCollection();
    data.addSeries(series);
    int layer = panel.getDatasetCount();
    panel.setDataset(layer, data);
    panel.setRenderer(layer, renderer);
  }
}
