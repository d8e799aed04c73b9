package blockfall.internal.chart;

import blockfall.internal.chart.Marks.Mark;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.plot.XYPlot;

/** Means as bars with whiskers, side by side where there are several series. */
public final class Bars extends MeanPlot {
  private static final Color ALONE = new Color(0x5BA3D0);

  private final Levels places;

  public Bars(Source source, Settings settings) {
    super(source, settings);
    places = new Levels(across, rows, MOST_NAMES);
    x = Scale.ofNames(places, settings.x);
    y = valueScale(true);
    explain(settings.y.log ? "Points" : "Bars", "Whiskers", point -> true);
    addKeys(i -> Marks.key(series.names.get(i), color(i)));
  }

  @Override
  void draw(XYPlot panel, int part) {
    int one = part % series.size();
    List<Mark> means = new ArrayList<>();
    List<Mark> bars = new ArrayList<>();
    List<Mark> single = new ArrayList<>();
    for (Point point : points.get(part)) {
      Mark bar = bar(places.of(point.row()), one, series.size(), 0, point.mean().value());
      bars.add(bar);
      (point.mean().count() == 1 && someLackIntervals() ? single : means)
          .add(mark(bar.x(), point.mean()));
    }
    // A log axis has no 0 for a bar to start from, so a bar's length would mean nothing.
    if (settings.y.log) {
      Marks.dots(panel, bars, Marks.dot(12), item -> color(one));
    } else {
      Marks.boxes(panel, bars, item -> color(one));
    }
    Marks.whiskers(panel, means, Marks.INK);
    Marks.rings(panel, single, Marks.INK);
  }

  /** Returns one of the bars that stand side by side at a place. */
  static Mark bar(int place, int one, int of, double from, double to) {
    double width = 0.74 / of;
    double middle = place + (one - (of - 1) / 2.0) * width;
    return new Mark(middle, middle - 0.47 * width, middle + 0.47 * width, to, from, to);
  }

  private Color color(int one) {
    return one == 0 ? ALONE : Marks.color(one == 5 ? 0 : one); // 5 is too like the first
  }
}
