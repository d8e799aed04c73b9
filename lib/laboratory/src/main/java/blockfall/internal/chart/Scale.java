package blockfall.internal.chart;

import blockfall.internal.Words;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;

/** One axis of a chart, which all its panels share: over a range of numbers, or a list of names. */
final class Scale {
  final String label;
  final List<String> names; // empty for numbers
  final Settings.Side side;
  final int every; // of many names that are numbers, only every second or third is written
  private final boolean whole;
  private final double low;
  private final double high;

  private Scale(
      String label, Settings.Side side, @Nullable Levels levels, boolean whole, Range range) {
    this.label = Text.printable(side.label == null ? label : side.label);
    this.side = side;
    names = levels == null ? List.of() : levels.names;
    every = levels != null && levels.isNumeric() ? 1 + names.size() / 16 : 1;
    this.whole = whole;
    low = range.getLowerBound();
    high = range.getUpperBound();
  }

  /** Name number i stands at the value i. */
  static Scale ofNames(Levels levels, Settings.Side side) {
    if (side.log || side.isLimited() || !side.references.isEmpty()) {
      throw new IllegalArgumentException(
          Words.format(
              "Here each value of %s has a place of its own. Expected an axis of numbers for a log"
                  + " scale, limits or a line.",
              Words.quote(levels.heading)));
    }
    return new Scale(levels.heading, side, levels, true, new Range(-0.5, levels.size() - 0.5));
  }

  /**
   * Covers some values and the reference lines with a little air, unless limits have been set.
   *
   * @param whole whether ticks between whole numbers would mean nothing
   * @param fromZero whether the values are the lengths of bars
   */
  static Scale over(
      String label, Settings.Side side, DoubleStream values, boolean whole, boolean fromZero) {
    DoubleSummaryStatistics range = values.summaryStatistics();
    side.references.forEach(line -> range.accept(line.value()));
    if (side.log && Math.min(range.getMin(), side.isLimited() ? side.low : 1) <= 0) {
      throw new IllegalArgumentException(
          Words.format(
              "Expected values of %s above 0 for a log axis, but got %s.",
              Words.quote(label), Text.rounded(range.getMin() > 0 ? side.low : range.getMin(), 6)));
    }
    if (side.isLimited()) {
      return new Scale(label, side, null, whole, new Range(side.low, side.high));
    }
    double min = fromZero && !side.log ? Math.min(0, range.getMin()) : range.getMin();
    double max = fromZero && !side.log ? Math.max(0, range.getMax()) : range.getMax();
    if (side.log) {
      double air = Math.max(1.1, Math.pow(max / min, 0.05));
      return new Scale(label, side, null, whole, new Range(min / air, max * air));
    }
    boolean flat = max - min <= 1e-12 * Math.abs(max);
    double air = flat ? Math.max(Math.abs(max) / 10, whole || max == 0 ? 1 : 0) : (max - min) / 22;
    return new Scale(
        label, side, null, whole, new Range(fromZero && min == 0 ? 0 : min - air, max + air));
  }

  static boolean isWhole(double value) {
    return value % 1 == 0;
  }

  /** Returns how far along the axis a value lies, from 0 to 1. */
  double fraction(double value) {
    return side.log ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
  }

  /** Returns the value, or the axis's start for one that a log axis has no place for. */
  double place(double value) {
    return side.log ? Math.max(value, low / 2) : value;
  }

  ValueAxis axis(Font font) {
    ValueAxis axis;
    if (!names.isEmpty()) {
      SymbolAxis symbols = new SymbolAxis(null, names.toArray(String[]::new));
      symbols.setGridBandsVisible(false);
      symbols.setTickUnit(new NumberTickUnit(every));
      axis = symbols;
    } else if (side.log) {
      axis = new RoundLogAxis();
    } else {
      axis = new NumberAxis();
      axis.setStandardTickUnits(new NumberTickUnitSource(whole && high - low >= 1, format()));
    }
    axis.setRange(low, high);
    axis.setTickLabelFont(font);
    axis.setTickLabelPaint(Marks.INK);
    axis.setTickLabelInsets(new RectangleInsets(6, 8, 6, 8));
    axis.setTickMarksVisible(false);
    axis.setAxisLineVisible(false);
    return axis;
  }

  /** Writes ticks in the same way in every country, and with no more digits than they need. */
  private NumberFormat format() {
    double size = Math.max(high, -low);
    double unit = Text.isPlain(size) ? 1 : Math.pow(10, Math.floor(Math.log10(size)));
    String decimals =
        "#".repeat((int) Math.max(0, Math.ceil(Math.log10(25 * unit / (high - low)))));
    DecimalFormat format =
        Text.format(Text.isPlain(size) ? "#,##0." + decimals : "0." + decimals + "E0");
    format.setDecimalSeparatorAlwaysShown(false);
    return format;
  }

  /** Returns the numbers in a range that are 1, 2 or 5 times a power of ten. */
  private static DoubleStream round(double from, double to) {
    return IntStream.rangeClosed((int) Math.log10(from) - 1, (int) Math.log10(to) + 1)
        .boxed()
        .flatMapToDouble(
            power -> IntStream.of(1, 2, 5).mapToDouble(i -> Double.parseDouble(i + "e" + power)))
        .filter(value -> from <= value && value <= to);
  }

  /** The library's own log axis has ticks such as 10^0.5. */
  @SuppressWarnings("serial") // it is never serialized
  private final class RoundLogAxis extends LogAxis {
    @Override
    public List<NumberTick> refreshTicks(
        Graphics2D unused, AxisState state, Rectangle2D area, RectangleEdge edge) {
      boolean across = RectangleEdge.isTopOrBottom(edge);
      int most = (int) Math.max(3, across ? area.getWidth() / 85 : area.getHeight() / 28);
      double[] values = round(low, high).filter(value -> !whole || value >= 1).toArray();
      if (high / low < 8) {
        double step = round((high - low) / most, high).findFirst().orElseThrow();
        values =
            DoubleStream.iterate(Math.ceil(low / step), i -> i * step <= high, i -> i + 1)
                .map(i -> i * step)
                .toArray();
      } else if (values.length > most) {
        int every = (int) (Math.log10(high / low) / (most + 1)) + 1;
        values = Arrays.stream(values).filter(value -> Math.log10(value) % every == 0).toArray();
      }
      TextAnchor anchor = across ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
      return Arrays.stream(values)
          .mapToObj(value -> new NumberTick(value, Text.rounded(value, 12), anchor, anchor, 0))
          .toList();
    }
  }
}
