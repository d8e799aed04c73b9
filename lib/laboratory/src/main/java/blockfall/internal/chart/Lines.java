package blockfall.internal.chart;

import static blockfall.internal.chart.Marks.at;
import static java.util.stream.Collectors.joining;

import blockfall.internal.Require;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** The mean of y for each x, as one line or one for each group, in a band for its interval. */
public final class Lines extends Plot {
  private static final int MOST_MARKERS = 40;

  private record Data(
      String x,
      String y,
      @Nullable String by,
      IntToDoubleFunction xOfRow,
      List<String> names,
      List<Means> lines,
      List<String> leftOut) {
    DoubleStream xs() {
      return lines.stream()
          .flatMapToDouble(
              line ->
                  IntStream.range(0, line.size())
                      .mapToDouble(i -> xOfRow.applyAsDouble(line.row(i))));
    }

    DoubleStream means() {
      return lines.stream().flatMapToDouble(Means::means);
    }
  }

  private final Data data;
  private final boolean logX;
  private final boolean logY;

  private Lines(Data data, boolean logX, boolean logY) {
    super("a line chart");
    this.data = data;
    this.logX = logX;
    this.logY = logY;
  }

  public static Plot of(Table table, String x, String y, @Nullable String by) {
    double[] xs = Columns.numbers(table, x);
    double[] ys = Columns.numbers(table, y);
    Groups places = Groups.of(table, x);
    Groups groups = by == null ? Groups.one(table) : Groups.of(table, by);
    int[] rows =
        Columns.complete(
            table,
            by == null ? List.of(x, y) : List.of(x, y, by),
            row -> places.has(row) && !Double.isNaN(ys[row]) && groups.has(row));
    List<int[]> parts = groups.atMost(Marks.MOST_SERIES).split(rows);
    List<String> names = parts.stream().map(part -> groups.label(groups.of(part[0]))).toList();
    List<Means> lines = parts.stream().map(part -> new Means(places, ys, part)).toList();
    return new Lines(
        new Data(x, y, by, row -> xs[row], names, lines, Columns.leftOut(table, rows.length)),
        false,
        false);
  }

  @Override
  public Plot withLogX() {
    Axis.requirePositive("value", data.x, data.xs().min().orElseThrow());
    return new Lines(data, true, logY);
  }

  @Override
  public Plot withLogY() {
    Axis.requirePositive("mean", data.y, data.means().min().orElseThrow());
    return new Lines(data, logX, true);
  }

  @Override
  String data() {
    return IntStream.range(0, data.lines.size())
        .mapToObj(
            i ->
                (data.by == null ? "" : data.by + " " + data.names.get(i) + ": ")
                    + data.lines.get(i))
        .collect(joining("\n"));
  }

  @Override
  public List<String> notes() {
    return both(data.leftOut, Means.notes(data.lines, logY));
  }

  @Override
  Sheet draw(String title, Fonts fonts) {
    Axis x =
        Axis.around(data.x, data.xs().summaryStatistics(), data.xs().allMatch(Axis::isWhole), logX);
    Axis y =
        Axis.around(
            data.y,
            data.lines.stream().flatMapToDouble(line -> line.extent(logY)).summaryStatistics(),
            data.means().allMatch(Axis::isWhole),
            logY);
    Sheet sheet = new Sheet(title, x, y, legend(), fonts);
    boolean hollow = Means.someLackIntervals(data.lines);
    List<List<Slice>> lines = data.lines.stream().map(line -> slices(sheet, line)).toList();
    IntStream.range(0, lines.size()).forEach(i -> drawBand(sheet, lines.get(i), i));
    IntStream.range(0, lines.size()).forEach(i -> drawLine(sheet.marks, lines.get(i), i, hollow));
    return sheet;
  }

  private Legend legend() {
    return data.by == null
        ? Legend.NONE
        : new Legend(
            data.by,
            IntStream.range(0, data.lines.size())
                .mapToObj(
                    i -> new Legend.Key(data.names.get(i), (marks, at) -> drawSample(marks, at, i)))
                .toList());
  }

  private static void drawSample(Marks marks, Point2D middle, int series) {
    marks.line(
        List.of(at(middle.getX() - 18, middle.getY()), at(middle.getX() + 18, middle.getY())),
        series);
    marks.markers(List.of(middle), series, Marks.color(series));
  }

  /**
   * The points of a line that share half a pixel of its width. The first, highest, lowest and last
   * look just like them all, so a million cost no more than a few thousand.
   *
   * @param top of the band, or NaN if no point has an interval
   */
  private record Slice(List<Point2D> points, double top, double bottom) {
    double across() {
      return points.get(0).getX();
    }

    boolean banded() {
      return !Double.isNaN(top);
    }
  }

  private List<Slice> slices(Sheet sheet, Means line) {
    double[] across =
        IntStream.range(0, line.size())
            .mapToDouble(i -> sheet.across(data.xOfRow.applyAsDouble(line.row(i))))
            .toArray();
    List<Slice> slices = new ArrayList<>();
    int from = 0;
    for (int to = 1; to <= across.length; to++) {
      Require.notInterrupted();
      if (to == across.length || across[to] - across[from] >= 0.5) {
        List<Integer> all = IntStream.range(from, to).boxed().toList();
        Comparator<Integer> byMean = Comparator.comparingDouble(line::mean);
        int lowest = all.stream().min(byMean).orElseThrow();
        int highest = all.stream().max(byMean).orElseThrow();
        int[] banded = IntStream.range(from, to).filter(i -> line.margin(i) >= 0).toArray();
        slices.add(
            new Slice(
                IntStream.of(from, lowest, highest, to - 1)
                    .sorted()
                    .distinct()
                    .mapToObj(i -> at(across[i], sheet.down(line.mean(i))))
                    .toList(),
                Arrays.stream(banded)
                    .mapToDouble(i -> sheet.down(line.mean(i) + line.margin(i)))
                    .min()
                    .orElse(Double.NaN),
                Arrays.stream(banded)
                    .mapToDouble(i -> sheet.down(line.mean(i) - line.margin(i)))
                    .max()
                    .orElse(Double.NaN)));
        from = to;
      }
    }
    return slices;
  }

  /** The band breaks off where there is no interval. An interval on its own gets a whisker. */
  private void drawBand(Sheet sheet, List<Slice> slices, int series) {
    List<Point2D> outline = new ArrayList<>();
    for (int i = 0; i < slices.size(); i++) {
      Slice slice = slices.get(i);
      if (slice.banded()) {
        outline.add(0, at(slice.across(), slice.top));
        outline.add(at(slice.across(), slice.bottom));
        if (i + 1 == slices.size() || !slices.get(i + 1).banded()) {
          if (outline.size() > 2) {
            sheet.marks.area(outline, Marks.tint(series));
          } else {
            boolean cutOff = logY && slice.bottom == sheet.down(0);
            sheet.marks.whisker(outline.get(1), outline.get(0), cutOff, Marks.color(series));
          }
          outline.clear();
        }
      }
    }
  }

  private void drawLine(Marks marks, List<Slice> slices, int series, boolean hollow) {
    marks.line(slices.stream().flatMap(slice -> slice.points.stream()).toList(), series);
    if (slices.size() <= MOST_MARKERS) {
      for (Slice slice : slices) {
        if (hollow && !slice.banded()) {
          slice.points.forEach(point -> marks.ring(point, Marks.color(series)));
        } else {
          marks.markers(slice.points, series, Marks.color(series));
        }
      }
    } else if (data.by != null) {
      // Dashes are lost on a line of short pieces, so a few markers tell it from the others.
      marks.markers(
          IntStream.range(0, 8)
              .mapToObj(i -> slices.get((8 * i + series) * slices.size() / 64).points.get(0))
              .toList(),
          series,
          Marks.color(series));
    }
  }
}
