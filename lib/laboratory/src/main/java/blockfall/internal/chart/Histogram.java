package blockfall.internal.chart;

import static blockfall.internal.chart.Marks.at;
import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** How many rows fall into each bin: as bars, or for several groups as outlines over each other. */
public final class Histogram extends Plot {
  private static final int MOST_BINS = 60;
  private static final int MOST_CHOSEN_BINS = 500;

  private record Data(
      String column,
      @Nullable String by,
      List<String> names,
      List<double[]> groups,
      List<String> leftOut) {
    DoubleSummaryStatistics range() {
      return groups.stream().flatMapToDouble(Arrays::stream).summaryStatistics();
    }
  }

  private final Data data;
  private final Bins bins;
  private final List<String> warnings;
  private final boolean log;
  private final List<int[]> counts;

  private Histogram(Data data, Bins bins, List<String> warnings, boolean log) {
    super("a histogram");
    this.data = data;
    this.bins = bins;
    this.warnings = warnings;
    this.log = log;
    counts = data.groups.stream().map(bins::counts).toList();
  }

  public static Plot of(Table table, String column, @Nullable String by) {
    double[] values = Columns.numbers(table, column);
    Groups groups = by == null ? Groups.one(table) : Groups.of(table, by);
    int[] rows =
        Columns.complete(
            table,
            by == null ? List.of(column) : List.of(column, by),
            row -> !Double.isNaN(values[row]) && groups.has(row));
    List<int[]> parts = groups.atMost(Marks.MOST_SERIES).split(rows);
    List<double[]> split =
        parts.stream()
            .map(part -> Arrays.stream(part).mapToDouble(row -> values[row]).toArray())
            .toList();
    // Few rows in many bins would show little but chance.
    double shared = 2 * Math.sqrt((double) rows.length / parts.size());
    Bins bins = Bins.of(split, MOST_BINS, (int) Math.max(12, Math.min(MOST_BINS, shared)));
    List<String> names = parts.stream().map(part -> groups.label(groups.of(part[0]))).toList();
    return new Histogram(
        new Data(column, by, names, split, Columns.leftOut(table, rows.length)),
        bins,
        List.of(),
        false);
  }

  @Override
  public Plot withLogY() {
    return new Histogram(data, bins, warnings, true);
  }

  @Override
  public Plot withBinWidth(double width) {
    DoubleSummaryStatistics range = data.range();
    double size = Math.max(range.getMax(), -range.getMin());
    double least =
        Math.max(
            (range.getMax() - range.getMin()) / MOST_CHOSEN_BINS,
            Math.max(8 * Math.ulp(size), 1e-290));
    if (!(width >= least && width <= 1e150)) {
      throw new IllegalArgumentException(
          Words.format(
              "Expected a bin width from about %s to 1e150 for %s, which runs from %s to %s, but"
                  + " got %s. There is room for %d bins.",
              Numbers.rounded(least, 3),
              Words.quote(data.column),
              Numbers.typed(range.getMin()),
              Numbers.typed(range.getMax()),
              Double.isFinite(width) ? Numbers.typed(width) : width,
              MOST_CHOSEN_BINS));
    }
    Bins chosen = Bins.ofWidth(data.groups, width);
    return new Histogram(data, chosen, falsePeaks(chosen), log);
  }

  /** Warns if the values are on a lattice, and bins about as wide that fit it show fewer peaks. */
  private List<String> falsePeaks(Bins chosen) {
    Bins fitting = Bins.of(data.groups, 0, chosen.count() + 1);
    return chosen.exact()
            || fitting.shift() == 0
            || fitting.peaks(data.groups) >= chosen.peaks(data.groups)
        ? List.of()
        : List.of(
            Words.format(
                "Some peaks may be false: bins of %s do not fit the spacing of the values of %s."
                    + " Try bins of %s.",
                Numbers.rounded(chosen.width(), 6),
                Words.quote(data.column),
                Numbers.rounded(fitting.width(), 6)));
  }

  @Override
  String data() {
    return IntStream.range(0, counts.size())
        .mapToObj(
            i ->
                Words.format(
                    "%scounts from %s in bins of %s: %s",
                    data.by == null ? "" : data.by + " " + data.names.get(i) + ": ",
                    Numbers.measured(bins.first()),
                    Numbers.measured(bins.width()),
                    Arrays.toString(counts.get(i))))
        .collect(joining("\n"));
  }

  @Override
  public List<String> notes() {
    return both(data.leftOut, warnings);
  }

  @Override
  Sheet draw(String title, Fonts fonts) {
    int most = counts.stream().flatMapToInt(Arrays::stream).max().orElseThrow();
    String counted =
        bins.exact() ? "count" : "count per bin of " + Numbers.rounded(bins.width(), 4);
    Axis y =
        log
            ? Axis.logarithmic(counted, 0.5, Math.max(2.2, most * 1.6), true)
            : Axis.linear(counted, 0, most * 1.05, true);
    Sheet sheet = new Sheet(title, valueAxis(), y, legend(), fonts);
    if (data.by == null) {
      drawBars(sheet, counts.get(0));
    } else {
      List<List<Point2D>> outlines = counts.stream().map(one -> outline(sheet, one)).toList();
      IntStream.range(0, outlines.size())
          .forEach(i -> sheet.marks.area(outlines.get(i), Marks.tint(i)));
      IntStream.range(0, outlines.size()).forEach(i -> sheet.marks.line(outlines.get(i), i));
    }
    return sheet;
  }

  private Axis valueAxis() {
    double air = 0.02 * bins.count();
    boolean whole = data.groups.stream().flatMapToDouble(Arrays::stream).allMatch(Axis::isWhole);
    Axis axis = Axis.linear(data.column, bins.edge(-air), bins.edge(bins.count() + air), whole);
    if (!bins.exact() || bins.count() > 16 || 2 * bins.shift() < 0.999 * bins.width()) {
      return axis;
    }
    double[] values =
        IntStream.range(0, bins.count())
            .mapToDouble(bin -> bins.first() + bin * bins.width())
            .map(value -> Math.abs(value) < 1e-9 * bins.width() ? 0 : value)
            .toArray();
    List<String> labels = Numbers.apart(values, whole ? 17 : 6);
    return axis.preferring(
        IntStream.range(0, values.length)
            .mapToObj(i -> new Axis.Tick(values[i], labels.get(i)))
            .toList());
  }

  private Legend legend() {
    return data.by == null
        ? Legend.NONE
        : new Legend(
            data.by,
            IntStream.range(0, counts.size())
                .mapToObj(
                    i -> new Legend.Key(data.names.get(i), (marks, at) -> drawSample(marks, at, i)))
                .toList());
  }

  private static void drawSample(Marks marks, Point2D middle, int series) {
    Point2D corner = at(middle.getX() - 18, middle.getY() - 7);
    marks.box(corner, at(middle.getX() + 18, middle.getY() + 9), Marks.tint(series));
    marks.line(List.of(corner, at(middle.getX() + 18, corner.getY())), series);
  }

  private void drawBars(Sheet sheet, int[] heights) {
    double slot = sheet.across(bins.edge(1)) - sheet.across(bins.edge(0));
    // A bar for one value must not look like a bar for a range.
    double half = (bins.exact() ? Math.min(90, 0.88 * slot) : slot < 5 ? slot : slot - 1) / 2;
    for (int bin = 0; bin < heights.length; bin++) {
      if (heights[bin] > 0) {
        double middle = sheet.across(bins.edge(bin + 0.5));
        sheet.marks.box(
            at(middle - half, sheet.down(0)),
            at(middle + half, top(sheet, heights[bin])),
            Marks.color(0));
      }
    }
  }

  /** Goes over the top of the bins, from the first that holds a row to the last. */
  private List<Point2D> outline(Sheet sheet, int[] heights) {
    int[] used = IntStream.range(0, heights.length).filter(bin -> heights[bin] > 0).toArray();
    int end = used[used.length - 1] + 1;
    List<Point2D> outline = new ArrayList<>(List.of(sheet.place(bins.edge(used[0]), 0)));
    for (int bin = used[0]; bin < end; bin++) {
      outline.add(at(sheet.across(bins.edge(bin)), top(sheet, heights[bin])));
      outline.add(at(sheet.across(bins.edge(bin + 1)), top(sheet, heights[bin])));
    }
    outline.add(sheet.place(bins.edge(end), 0));
    return outline;
  }

  /** One row in a million is still a pixel high. */
  private static double top(Sheet sheet, int count) {
    return Math.min(sheet.down(count), sheet.down(0) - Math.min(1, count));
  }
}
