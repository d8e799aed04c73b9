package blockfall.internal.chart;

import static java.util.Comparator.comparingDouble;

import blockfall.internal.chart.Marks.Mark;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.plot.XYPlot;

/** Means joined by a line, in a band for their intervals. */
public final class Lines extends MeanPlot {
  private static final int MOST_MARKERS = 40;
  private static final int SLICES = 1500;

  private final boolean banded; // a band needs an interval at each end

  public Lines(Source source, Settings settings) {
    super(source, settings, Marks.MOST_SERIES);
    x.cover(across.requireNumbers(), rows);
    coverMeans(false);
    banded = !someLackIntervals() && points.stream().noneMatch(line -> line.size() == 1);
    explain("Points", banded ? "Bands" : "Whiskers", at -> x.shows(across.number(at.row())));
    addKeys(i -> Marks.lineKey(series.names.get(i), i, true));
  }

  @Override
  void draw(XYPlot panel, int part, int one) {
    Color color = Marks.color(one);
    List<Mark> marks = thinned(marks(points.get(part), across::number));
    if (banded) {
      Marks.band(panel, marks, one);
    } else {
      Marks.band(panel, marks.stream().map(mark -> new Mark(mark.x(), mark.y())).toList(), one);
      Marks.whiskers(panel, marks, color);
    }
    // Dashes are lost on a line of short pieces, so a few markers tell it from the others.
    int every = marks.size() <= MOST_MARKERS ? 1 : marks.size() / 8;
    if (every == 1 || source.by() != null) {
      IntStream some = IntStream.range(0, marks.size()).filter(i -> i % every == 0);
      Marks.dots(panel, some.mapToObj(marks::get).toList(), Marks.shape(one), item -> color);
    }
    Marks.rings(panel, thinned(marks(hollow(part), across::number)), color);
  }

  /**
   * Of the points that share half a pixel of the width, the first, the last and the extremes look
   * just like them all. So a million are drawn as quickly as a few thousand.
   */
  private List<Mark> thinned(List<Mark> marks) {
    Map<Long, List<Mark>> slices = new LinkedHashMap<>();
    for (Mark mark : marks) {
      long slice = Math.max(-1, Math.min(SLICES + 1, Math.round(SLICES * x.fraction(mark.x()))));
      slices.computeIfAbsent(slice, unused -> new ArrayList<>()).add(mark);
    }
    List<Mark> kept = new ArrayList<>();
    for (List<Mark> slice : slices.values()) {
      Mark lowest = Collections.min(slice, comparingDouble(Mark::low));
      Mark highest = Collections.max(slice, comparingDouble(Mark::high));
      Stream<Mark> four = Stream.of(slice.get(0), lowest, highest, slice.get(slice.size() - 1));
      kept.addAll(four.distinct().sorted(comparingDouble(Mark::x)).toList());
    }
    return kept;
  }
}
