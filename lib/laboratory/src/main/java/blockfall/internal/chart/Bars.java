package blockfall.internal.chart;

import blockfall.internal.chart.Marks.Mark;
import java.awt.Color;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jfree.chart.plot.XYPlot;

/** Means as bars with whiskers, side by side where there are several series. */
public final class Bars extends MeanPlot {
  private static final Color ALONE = new Color(0x5BA3D0);

  private final Levels places;

  public Bars(Source source, Settings settings) {
    super(source, settings, Marks.MOST_SERIES);
    places = new Levels(across, rows, MOST_NAMES);
    x.list(places);
    coverMeans(true);
    explain(y.log ? "Points" : "Bars", "Whiskers", point -> true);
    addKeys(i -> Marks.key(series.names.get(i), color(i)));
  }

  @Override
  void draw(XYPlot panel, int part, int one) {
    IntToDoubleFunction middle = row -> beside(places.of(row), one);
    List<Mark> means = marks(points.get(part), middle);
    // A log axis has no 0 for a bar to start from, so a bar's length would mean nothing.
    if (y.log) {
      Marks.dots(panel, means, Marks.dot(12), item -> color(one));
    } else {
      means.forEach(mean -> Marks.box(panel, mean.x(), barWidth(), 0, mean.y(), color(one)));
    }
    Marks.whiskers(panel, means, Marks.INK);
    Marks.rings(panel, marks(hollow(part), middle), Marks.INK);
  }

  private static Color color(int one) {
    return one == 0 ? ALONE : Marks.color(one == 5 ? 0 : one); // 5 is too like the first
  }
}
