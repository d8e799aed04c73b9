package blockfall.internal.chart;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.statistics.Variable;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.util.ArrayList;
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
import org.jspecify.annotations.Nullable;

/**
 * One axis of a chart, which all its panels share. It first takes the user's wishes, and then a
 * plot fits it to a range of numbers or a list of names.
 */
public final class Scale {
  /** A dashed line across the chart. */
  record Reference(double value, String label) {}

  public @Nullable String chosenLabel;
  public boolean log;
  boolean limited;
  final List<Reference> references = new ArrayList<>();

  String label = "";
  List<String> names = List.of(); // empty for numbers
  int every = 1; // of many names that are numbers, only every second or third is written
  private boolean whole;
  private double low;
  private double high;

  public void limit(double from, double to) {
    String fault = "Expected a lower limit and then a higher one, but got %s and %s.";
    Require.that(-1e150 <= from && from < to && to <= 1e150, fault, from, to);
    limited = true;
    low = from;
    high = to;
  }

  public void refer(double value, String text) {
    Require.that(Math.abs(value) <= 1e150, "Expected a place for the line, but got %s.", value);
    references.add(new Reference(value, requireNonNull(text, "label")));
  }

  /** Name number i stands at the value i. */
  void list(Levels levels) {
    Require.that(
        !log && !limited && references.isEmpty(),
        "Here each value of %s has a place of its own. Expected an axis of numbers for a log"
            + " scale, limits or a line.",
        Words.quote(levels.heading));
    label = Text.printable(requireNonNullElse(chosenLabel, levels.heading));
    names = levels.names;
    every = levels.isNumeric() ? 1 + names.size() / 16 : 1;
    low = -0.5;
    high = names.size() - 0.5;
  }

  void cover(Variable column, int[] rows) {
    cover(
        column.name(), column.numbers(rows), column.numbers(rows).allMatch(Scale::isWhole), false);
  }

  /**
   * Covers some values and the reference lines with a little air, unless limits have been set.
   *
   * @param whole whether ticks between whole numbers would mean nothing
   * @param fromZero whether the values are the lengths of bars
   */
  void cover(String name, DoubleStream values, boolean whole, boolean fromZero) {
    label = Text.printable(requireNonNullElse(chosenLabel, name));
    this.whole = whole;
    DoubleSummaryStatistics range = values.summaryStatistics();
    references.forEach(line -> range.accept(line.value()));
    double min = fromZero && !log ? Math.min(0, range.getMin()) : range.getMin();
    double max = fromZero && !log ? Math.max(0, range.getMax()) : range.getMax();
    double least = limited && min > 0 ? low : min;
    String fault = "Expected values of %s above 0 for a log axis, but got %s.";
    Require.that(!log || least > 0, fault, Words.quote(name), Text.rounded(least, 6));
    if (!limited) {
      boolean flat = max - min <= 1e-12 * Math.abs(max);
      double air =
          flat ? Math.max(Math.abs(max) / 10, whole || max == 0 ? 1 : 0) : (max - min) / 22;
      double logAir = Math.max(1.1, Math.pow(max / min, 0.05));
      low = log ? min / logAir : fromZero && min == 0 ? 0 : min - air;
      high = log ? max * logAir : max + air;
    }
  }

  boolean shows(double value) {
    return !limited || (low <= value && value <= high);
  }

  static boolean isWhole(double value) {
    return value % 1 == 0;
  }

  /** Returns how far along the axis a value lies, from 0 to 1. */
  double fraction(double value) {
    return log ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
  }

  /** Returns the value, or the axis's start for one that a log axis has no place for. */
  double place(double value) {
    return log ? Math.max(value, low / 2) : value;
  }

  ValueAxis axis(Font font) {
    ValueAxis axis;
    if (!names.isEmpty()) {
      SymbolAxis symbols = new SymbolAxis(null, names.toArray(String[]::new));
      symbols.setGridBandsVisible(false);
      symbols.setTickUnit(new NumberTickUnit(every));
      axis = symbols;
    } else if (log) {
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
