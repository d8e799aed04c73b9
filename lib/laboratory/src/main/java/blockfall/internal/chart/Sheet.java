package blockfall.internal.chart;

import static blockfall.internal.chart.Marks.at;

import blockfall.internal.Require;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/**
 * The layout that all charts share: a title, two axes and a legend round the place for the data.
 * The words are measured first, and the sheet grows where they need more room.
 */
final class Sheet {
  /** Words at their place. Turned ones are read upward. */
  record Label(Text text, Rectangle2D box, double alignment, boolean turned) {}

  /** It is painted at twice the size at which it is shown, to stay sharp on a projector. */
  static final int SHARPNESS = 2;

  private static final int WIDTH = 780;
  private static final int PLOT_HEIGHT = 300;
  private static final int EDGE = 14;
  private static final int GAP = 8;
  private static final int SAMPLE = 44;
  private static final Color GRID = new Color(0xE2E2E2);

  final Marks marks;
  final int width;
  final int height;
  private final Axis x;
  private final Axis y;
  private final Ruler bottom;
  private final Rectangle2D plot;
  private final List<Label> labels = new ArrayList<>();

  Sheet(String title, Axis x, Axis y, Legend legend, Fonts fonts) {
    this.x = x;
    this.y = y;
    Text heading = Text.of(fonts, 17, legend.heading()).bold().fitted(170, 3);
    List<Text> keys =
        Ruler.fitAll(legend.keys().stream().map(Legend.Key::name).toList(), fonts, 170, 3);
    double legendWidth =
        keys.stream()
            .mapToDouble(key -> 2 * GAP + Math.max(heading.width(), SAMPLE + key.width()))
            .max()
            .orElse(0);
    double legendHeight =
        heading.height() + keys.stream().mapToDouble(key -> key.height() + GAP).sum();

    Ruler side = Ruler.upright(y, Math.max(PLOT_HEIGHT, legendHeight), fonts);
    Text yTitle = Text.of(fonts, 19, y.title()).fitted(side.length(), 3);
    double left = EDGE + yTitle.height() + GAP + side.depth() + GAP;
    bottom = Ruler.level(x, Math.max(300, WIDTH - left - legendWidth - 2 * EDGE), fonts);
    left = Math.max(left, bottom.overhang(x, 0));
    double right = left + bottom.length();
    width =
        (int)
            Math.round(
                Math.max(
                    WIDTH, right + Math.max(legendWidth + 2 * EDGE, bottom.overhang(x, 1) + 2)));

    Text top = Text.of(fonts, 21, title).bold().fitted(width - 2 * EDGE, 4);
    Text xTitle = Text.of(fonts, 19, x.title()).fitted(bottom.length(), 3);
    plot = new Rectangle2D.Double(left, EDGE + top.height() + EDGE, bottom.length(), side.length());
    double below = plot.getMaxY() + Math.max(GAP, side.overhang(y, 0) + 1);
    height = (int) Math.ceil(below + bottom.depth() + GAP + xTitle.height() + EDGE);
    marks = new Marks(width, height);

    put(top, at(width / 2.0, EDGE), 0.5, 0, false);
    put(xTitle, at(plot.getCenterX(), below + bottom.depth() + GAP), 0.5, 0, false);
    put(yTitle, at(EDGE, plot.getCenterY()), 0, 0.5, true);
    putTicks(side, below);
    if (!keys.isEmpty()) {
      putLegend(legend, heading, keys);
    }
  }

  /** Returns the pixel for a pair of values. */
  Point2D place(double xValue, double yValue) {
    return at(across(xValue), down(yValue));
  }

  double across(double xValue) {
    return plot.getX() + x.fraction(xValue) * plot.getWidth();
  }

  double down(double yValue) {
    return plot.getMaxY() - y.fraction(yValue) * plot.getHeight();
  }

  /** Tells whether the labels below had to be turned on their side. */
  boolean crowded() {
    return bottom.across();
  }

  void write(Text text, Point2D middle) {
    put(text, middle, 0.5, 0.5, false);
  }

  List<Label> labels() {
    return List.copyOf(labels);
  }

  BufferedImage paint() {
    BufferedImage image =
        new BufferedImage(SHARPNESS * width, SHARPNESS * height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(SHARPNESS, SHARPNESS);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    marks.paint(graphics);
    graphics.setColor(Marks.INK);
    for (Label label : labels) {
      Require.notInterrupted();
      Graphics2D pen = (Graphics2D) graphics.create();
      pen.translate(label.box.getX(), label.turned ? label.box.getMaxY() : label.box.getY());
      pen.rotate(label.turned ? -Math.PI / 2 : 0);
      label.text.paint(pen, label.alignment);
      pen.dispose();
    }
    graphics.dispose();
    return image;
  }

  private void putTicks(Ruler side, double below) {
    for (int i = 0; i < side.ticks().size(); i++) {
      double down = down(side.ticks().get(i).value());
      put(side.texts().get(i), at(plot.getX() - GAP, down), 1, 0.5, false);
      if (!y.named()) {
        marks.rule(List.of(at(plot.getX(), down), at(plot.getMaxX(), down)), GRID, 1);
      }
    }
    for (int i = 0; i < bottom.ticks().size(); i++) {
      double across = across(bottom.ticks().get(i).value());
      put(bottom.texts().get(i), at(across, below), 0.5, 0, bottom.across());
      double from = x.named() ? plot.getMaxY() : plot.getY();
      marks.rule(List.of(at(across, from), at(across, plot.getMaxY() + 5)), GRID, 1);
    }
  }

  private void putLegend(Legend legend, Text heading, List<Text> keys) {
    double left = plot.getMaxX() + 2 * GAP;
    put(heading, at(left, plot.getY()), 0, 0, false);
    double down = plot.getY() + heading.height() + GAP;
    for (int i = 0; i < keys.size(); i++) {
      legend.keys().get(i).sample().accept(marks, at(left + 18, down + keys.get(i).height() / 2));
      put(keys.get(i), at(left + SAMPLE, down), 0, 0, false);
      down += keys.get(i).height() + GAP;
    }
  }

  /** Puts words so that a point lies that share of the way across and down their box. */
  private void put(Text text, Point2D point, double across, double down, boolean turned) {
    double wide = turned ? text.height() : text.width();
    double high = turned ? text.width() : text.height();
    Rectangle2D box =
        new Rectangle2D.Double(
            point.getX() - across * wide, point.getY() - down * high, wide, high);
    labels.add(new Label(text, box, turned ? 1 - down : across, turned));
  }
}
