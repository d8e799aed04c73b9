package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Require;
import blockfall.internal.image.Images;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.block.BlockContainer;
import org.jfree.chart.block.ColumnArrangement;
import org.jfree.chart.block.LabelBlock;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.chart.ui.VerticalAlignment;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYDataset;

/** A plot laid out on a page: its title, panels, axis labels, legend, caption and notes. */
public final class Figure {
  private static final int WIDTH = 780;
  private static final int TICK_TYPE = 16;
  private static final int LINE = 23; // the room that a name needs beside the next
  private static final Color GRID = new Color(0xE3E3E3);
  private static final Color NOTES = new Color(0x505050);

  private final Plot plot;
  private final int across;
  private final int down;
  private final boolean crowded; // whether x's names are too wide to stand side by side
  private final boolean lying; // if so, bars are laid on their side
  private final JFreeChart page;
  private final Dimension size;

  public Figure(Plot plot) {
    Require.notInterrupted();
    this.plot = plot;
    Scale x = plot.x;
    Scale y = plot.y;
    List<String> keys = plot.keys.stream().map(LegendItem::getLabel).toList();
    across = across(plot.panels.size());
    down = (plot.panels.size() + across - 1) / across;

    double legend =
        keys.isEmpty()
            ? 0
            : Math.max(50 + nameWidth(keys), nameWidth(List.of(plot.legendHeading))) + 20;
    double margin = y.names.isEmpty() ? 75 : nameWidth(y.names); // for the ticks on the left
    double room = Math.max(420, WIDTH - 60 - legend) / across - margin - 20;
    int written = (x.names.size() + x.every - 1) / x.every;
    crowded = written * nameWidth(x.names) > room;
    lying = crowded && y.names.isEmpty();
    double wide = room + margin + 20;
    double high = down > 1 ? 250 : 346;
    if (lying) {
      wide = Math.max(wide, nameWidth(x.names) + 500.0 / across);
      high =
          Math.max(high, 60.0 + Math.max(written * LINE, 14 * x.names.size() * plot.series.size()));
    } else if (!y.names.isEmpty()) {
      wide = Math.max(wide, margin + 20 + Math.max(300.0 / across, crowded ? written * LINE : 0));
      high =
          Math.max(high, 60.0 + (double) LINE * y.names.size() / y.every)
              + (crowded ? nameWidth(x.names) : 0);
    }
    int width = (int) Math.max(WIDTH, Math.round(across * wide + 60 + legend));

    page = chart(new XYPlot(), plot.settings.title, 22);
    page.setPadding(new RectangleInsets(8, 8, 6, 8));
    page.setBackgroundPaint(Color.WHITE);
    page.getPlot().setInsets(RectangleInsets.ZERO_INSETS);
    // Each takes its room from what those before it have left.
    write(String.join(" ", plot.notes), 14, RectangleEdge.BOTTOM).setPaint(NOTES);
    write(plot.settings.caption, 17, RectangleEdge.BOTTOM).setPadding(8, 2, 1, 2);
    if (!keys.isEmpty()) {
      page.addSubtitle(legend());
    }
    center(write((lying ? x : y).label, 18, RectangleEdge.LEFT), new RectangleInsets(0, 0, 24, 0));
    center(
        write((lying ? y : x).label, 18, RectangleEdge.BOTTOM), new RectangleInsets(0, 40, 4, 0));
    size = new Dimension(width, (int) (down * high + 14 + textHeight(width - 16)));
  }

  /** Returns roughly how wide each of so many panels is, unless its names need more. */
  static double panelWidth(int panels) {
    return (WIDTH - 60.0) / across(panels);
  }

  public int width() {
    return size.width;
  }

  /** Returns what is wrong with the picture on this computer, if anything. */
  public String warning() {
    String text = plot + plot.x.label + plot.y.label;
    return plain(1).canDisplayUpTo(text.replace('\n', ' ')) < 0
        ? ""
        : "Some letters are drawn as boxes. Install a font that has them, such as Noto Sans CJK for"
            + " Korean, and restart the kernel.";
  }

  public byte[] png() {
    return Images.png(size, this::paint);
  }

  public String svg() {
    return Images.svg(size, plot.toString(), this::paint);
  }

  /** The page's own plot is blank, and the panels share the room that the texts have left it. */
  private void paint(Graphics2D graphics) {
    ChartRenderingInfo drawn = new ChartRenderingInfo(null);
    page.draw(graphics, new Rectangle2D.Double(0, 0, size.width, size.height), drawn);
    Rectangle2D room = drawn.getPlotInfo().getPlotArea();
    double wide = room.getWidth() / across;
    double high = room.getHeight() / down;
    for (int i = 0; i < plot.panels.size(); i++) {
      double left = room.getX() + i % across * wide;
      double top = room.getY() + Math.floorDiv(i, across) * high;
      panel(i).draw(graphics, new Rectangle2D.Double(left, top, wide, high));
    }
  }

  private static int across(int panels) {
    return panels == 4 ? 2 : Math.min(3, panels);
  }

  static Font plain(int size) {
    return new Font(Font.SANS_SERIF, Font.PLAIN, size);
  }

  private static Font bold(int size) {
    return new Font(Font.SANS_SERIF, Font.BOLD, size);
  }

  private static double nameWidth(List<String> names) {
    FontRenderContext smooth = new FontRenderContext(null, true, true);
    return names.stream()
        .mapToDouble(name -> 14 + plain(TICK_TYPE).getStringBounds(name, smooth).getWidth())
        .max()
        .orElse(0);
  }

  private double textHeight(int width) {
    Graphics2D scratch = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    scratch.setRenderingHints(page.getRenderingHints());
    RectangleConstraint room = new RectangleConstraint(new Range(0, width), new Range(0, 1e5));
    double height = page.getTitle().arrange(scratch, room).height;
    for (int i = 0; i < page.getSubtitleCount(); i++) {
      Title text = page.getSubtitle(i);
      height +=
          RectangleEdge.isTopOrBottom(text.getPosition()) ? text.arrange(scratch, room).height : 0;
    }
    return height;
  }

  private JFreeChart chart(XYPlot content, String title, int titleSize) {
    JFreeChart chart = new JFreeChart(lines(title), bold(titleSize), content, false);
    chart.getTitle().setPaint(Marks.INK);
    chart.setBackgroundPaint(null);
    chart.setTextAntiAlias(true);
    chart
        .getRenderingHints()
        .put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    content.setBackgroundPaint(null);
    content.setOutlineVisible(false);
    return chart;
  }

  private static String lines(String text) {
    return text.lines().map(line -> Text.printable(line) + " ").collect(joining("\n")).strip();
  }

  private TextTitle write(String text, int textSize, RectangleEdge edge) {
    TextTitle title = new TextTitle(lines(text), plain(textSize));
    title.setPosition(edge);
    title.setPaint(Marks.INK);
    title.setHorizontalAlignment(HorizontalAlignment.LEFT);
    title.setTextAlignment(HorizontalAlignment.LEFT);
    title.setPadding(3, 2, 1, 2);
    if (!text.isBlank()) {
      page.addSubtitle(title);
    }
    return title;
  }

  private static void center(TextTitle title, RectangleInsets ticks) {
    title.setHorizontalAlignment(HorizontalAlignment.CENTER);
    title.setTextAlignment(HorizontalAlignment.CENTER);
    title.setPadding(ticks);
  }

  private LegendTitle legend() {
    LegendItemCollection keys = new LegendItemCollection();
    plot.keys.forEach(keys::add);
    LegendTitle legend = new LegendTitle(() -> keys);
    legend.setPosition(RectangleEdge.RIGHT);
    legend.setVerticalAlignment(VerticalAlignment.TOP);
    legend.setPadding(10, 4, 0, 0);
    legend.setItemFont(plain(TICK_TYPE));
    legend.setItemPaint(Marks.INK);
    legend.setItemLabelPadding(new RectangleInsets(3, 5, 3, 0));
    BlockContainer headed = new BlockContainer(new ColumnArrangement());
    headed.add(new LabelBlock(plot.legendHeading, bold(TICK_TYPE), Marks.INK));
    headed.add(legend.getItemContainer());
    legend.setWrapper(headed);
    return legend;
  }

  private JFreeChart panel(int number) {
    Font ticks = plain(TICK_TYPE);
    XYPlot panel = new XYPlot(null, plot.x.axis(ticks), plot.y.axis(ticks), null);
    // At a limit, half of the last tick's label lies beyond the axis.
    boolean limited = (lying ? plot.y : plot.x).limited;
    panel.setInsets(new RectangleInsets(10, 6, down > 1 ? 10 : 2, limited ? 36 : 14));
    panel.setAxisOffset(RectangleInsets.ZERO_INSETS);
    panel.setOrientation(lying ? PlotOrientation.HORIZONTAL : PlotOrientation.VERTICAL);
    panel.getDomainAxis().setInverted(lying);
    panel.getDomainAxis().setVerticalTickLabels(crowded && !lying);
    panel.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    panel.setRenderer(new XYLineAndShapeRenderer()); // the first draws grid, boxes and references
    panel.setDataset(new DefaultXYDataset());
    panel.setDomainGridlinesVisible(plot.x.names.isEmpty());
    panel.setRangeGridlinesVisible(plot.y.names.isEmpty());
    panel.setDomainGridlinePaint(GRID);
    panel.setRangeGridlinePaint(GRID);
    panel.setDomainGridlineStroke(new BasicStroke(1));
    panel.setRangeGridlineStroke(new BasicStroke(1));
    if (!lying && !plot.x.references.isEmpty() && !plot.y.limited) {
      panel.getRangeAxis().zoomRange(0, 1.15); // room for the line's label, above the marks
    }
    plot.x.references.forEach(line -> panel.addDomainMarker(marker(line, !lying)));
    plot.y.references.forEach(line -> panel.addRangeMarker(marker(line, lying)));
    for (int one = 0; one < plot.series.size(); one++) {
      plot.draw(panel, number * plot.series.size() + one, one);
    }
    String name = plot.panels.heading + " = " + plot.panels.names.get(number);
    return chart(panel, plot.settings.panels == null ? "" : name, TICK_TYPE);
  }

  private ValueMarker marker(Scale.Reference line, boolean upright) {
    ValueMarker marker = new ValueMarker(line.value(), Marks.INK, Marks.stroke(2));
    marker.setLabel(Text.printable(line.label()));
    marker.setLabelFont(plain(TICK_TYPE));
    marker.setLabelPaint(Marks.INK);
    marker.setLabelBackgroundColor(Marks.clear(Color.WHITE, 210));
    marker.setLabelOffset(new RectangleInsets(4, 8, 4, 8));
    boolean nearEnd = (upright == lying ? plot.y : plot.x).fraction(line.value()) > 0.85;
    if (upright) {
      marker.setLabelAnchor(nearEnd ? RectangleAnchor.TOP_LEFT : RectangleAnchor.TOP_RIGHT);
      marker.setLabelTextAnchor(nearEnd ? TextAnchor.TOP_RIGHT : TextAnchor.TOP_LEFT);
    } else {
      marker.setLabelAnchor(nearEnd ? RectangleAnchor.BOTTOM_LEFT : RectangleAnchor.TOP_LEFT);
      marker.setLabelTextAnchor(nearEnd ? TextAnchor.TOP_LEFT : TextAnchor.BOTTOM_LEFT);
    }
    return marker;
  }
}
