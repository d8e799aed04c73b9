package blockfall.internal.chart;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import tech.tablesaw.api.Table;

/** A dot for each row. Rows that would hide each other become one darker dot. */
public final class Scatter extends Plot {
  private static final int MOST_EXACT_DOTS = 3000;
  private static final Color PALE = new Color(0xA6CBE8);
  private static final Color CLEAR = new Color(0x900072B2, true);
  private static final Color DARK = new Color(0x04204A);

  /** One column's values, and how its axis is to be drawn. */
  @SuppressWarnings("ArrayRecordComponent") // it is never compared, and never handed out
  private record Side(String name, double[] values, boolean log) {
    DoubleSummaryStatistics range() {
      return Arrays.stream(values).summaryStatistics();
    }

    Side logarithmic() {
      Axis.requirePositive("value", name, range().getMin());
      return new Side(name, values, true);
    }

    Axis axis() {
      return Axis.around(name, range(), Arrays.stream(values).allMatch(Axis::isWhole), log);
    }

    /** Returns each row's bin. Bins that fit the values' spacing keep false stripes away. */
    int[] bins(int most) {
      double[] along = log ? Arrays.stream(values).map(Math::log).toArray() : values;
      return Arrays.stream(along).mapToInt(Bins.of(List.of(along), most, most)::index).toArray();
    }

    @Override
    public String toString() {
      return Words.format(
          "%s from %s to %s",
          name, Numbers.measured(range().getMin()), Numbers.measured(range().getMax()));
    }
  }

  /** Some rows, at their mean place. */
  private static final class Dot {
    int rows;
    double x;
    double y;
  }

  private final Side x;
  private final Side y;
  private final List<String> leftOut;

  private Scatter(Side x, Side y, List<String> leftOut) {
    super("a scatter plot");
    this.x = x;
    this.y = y;
    this.leftOut = leftOut;
  }

  public static Plot of(Table table, String x, String y) {
    double[] xs = Columns.numbers(table, x);
    double[] ys = Columns.numbers(table, y);
    int[] rows = Columns.complete(table, List.of(x, y), row -> !Double.isNaN(xs[row] + ys[row]));
    return new Scatter(
        new Side(x, Arrays.stream(rows).mapToDouble(row -> xs[row]).toArray(), false),
        new Side(y, Arrays.stream(rows).mapToDouble(row -> ys[row]).toArray(), false),
        Columns.leftOut(table, rows.length));
  }

  @Override
  public Plot withLogX() {
    return new Scatter(x.logarithmic(), y, leftOut);
  }

  @Override
  public Plot withLogY() {
    return new Scatter(x, y.logarithmic(), leftOut);
  }

  @Override
  String data() {
    return Words.count(x.values.length, "row") + ", with " + x + " and " + y;
  }

  @Override
  public List<String> notes() {
    return leftOut;
  }

  @Override
  Sheet draw(String title, Fonts fonts) {
    List<Dot> dots =
        dots(row -> Marks.at(x.values[row], y.values[row]), MOST_EXACT_DOTS)
            .orElseGet(this::binnedDots);
    int most = dots.get(dots.size() - 1).rows;
    Shades shades =
        new Shades(
            most <= 8
                ? Axis.linear("", 0.5, most + 0.1, true)
                : Axis.logarithmic("", 1, most, true),
            PALE,
            DARK);
    Sheet sheet =
        new Sheet(
            title, x.axis(), y.axis(), most == 1 ? Legend.NONE : shades.legend("rows"), fonts);
    Map<Color, List<Point2D>> layers = new LinkedHashMap<>();
    for (Dot dot : dots) {
      layers
          .computeIfAbsent(
              most == 1 ? Marks.color(0) : shades.of(dot.rows), unused -> new ArrayList<>())
          .add(sheet.place(dot.x, dot.y));
    }
    boolean loose = most == 1 && dots.size() > 300; // such dots overlap, and must show through
    sheet.marks.markerSize(dots.size() > 1000 ? 7 : 10);
    layers.forEach((color, places) -> sheet.marks.markers(places, 0, loose ? CLEAR : color));
    return sheet;
  }

  private List<Dot> binnedDots() {
    int[] across = x.bins(220);
    int[] up = y.bins(110);
    return dots(row -> 1000 * across[row] + up[row], Integer.MAX_VALUE).orElseThrow();
  }

  /** Joins the rows that have the same key, unless that leaves too many dots. Palest come first. */
  private Optional<List<Dot>> dots(IntFunction<Object> key, int most) {
    Map<Object, Dot> dots = new LinkedHashMap<>();
    for (int row = 0; row < x.values.length; row++) {
      Require.notInterrupted();
      Dot dot = dots.computeIfAbsent(key.apply(row), unused -> new Dot());
      dot.rows++;
      dot.x += (x.values[row] - dot.x) / dot.rows;
      dot.y += (y.values[row] - dot.y) / dot.rows;
      if (dots.size() > most) {
        return Optional.empty();
      }
    }
    return Optional.of(
        dots.values().stream().sorted(Comparator.comparingInt(dot -> dot.rows)).toList());
  }
}
