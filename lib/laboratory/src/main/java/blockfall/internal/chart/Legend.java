package blockfall.internal.chart;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.BiConsumer;

/** What the colours of a chart stand for. */
record Legend(String heading, List<Key> keys) {
  static final Legend NONE = new Legend("", List.of());

  /** A name, and how to draw its sample round a point, up to 18 pixels to each side. */
  record Key(String name, BiConsumer<Marks, Point2D> sample) {}
}
