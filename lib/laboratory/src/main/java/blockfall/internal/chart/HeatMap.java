package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/** The mean for each pair of x and y, as a shaded square: with its number, or else a legend. */
public final class HeatMap extends Plot {
  private static final Color PALE = new Color(0xE6F0FA);
  private static final Color UNDER_INK = new Color(0x4A9BD4);
  private static final Color DARK = new Color(0x08467F);

  private record Square(int column, int row, double mean) {}

  private final String value;
  private final Axis x;
  private final Axis y;
  private final List<Square> squares = new ArrayList<>();
  private final String data;
  private final List<String> notes;

  private HeatMap(Table table, String x, String y, String value) {
    super("a heat map");
    Groups columns = Groups.of(table, x);
    Groups rows = Groups.of(table, y);
    double[] values = Columns.numbers(table, value);
    int[] complete =
        Columns.complete(
            table,
            List.of(x, y, value),
            row -> columns.has(row) && rows.has(row) && !Double.isNaN(values[row]));
    this.value = value;
    this.x = Axis.ofNames(x, columns.atMost(Bars.MOST).labels());
    this.y = Axis.ofNames(y, rows.atMost(Bars.MOST).labels());
    List<Means> strips =
        rows.split(complete).stream().map(part -> new Means(columns, values, part)).toList();
    for (Means strip : strips) {
      for (int i = 0; i < strip.size(); i++) {
        squares.add(new Square(columns.of(strip.row(i)), rows.of(strip.row(i)), strip.mean(i)));
      }
    }
    data =
        strips.stream()
            .map(strip -> rows.label(rows.of(strip.row(0))) + ": " + strip)
            .collect(joining("\n"));
    notes =
        both(
            Columns.leftOut(table, complete.length),
            squares.size() < columns.count() * rows.count()
                ? List.of("A white square has no value.")
                : List.of());
  }

  public static Plot of(Table table, String x, String y, String value) {
    return new HeatMap(table, x, y, value);
  }

  @Override
  String data() {
    return data;
  }

  @Override
  public List<String> notes() {
    return notes;
  }

  @Override
  Sheet draw(String title, Fonts fonts) {
    DoubleSummaryStatistics range = squares.stream().mapToDouble(Square::mean).summaryStatistics();
    boolean whole = squares.stream().mapToDouble(Square::mean).allMatch(Axis::isWhole);
    Sheet bare = new Sheet(title, x, y, Legend.NONE, fonts);
    Optional<List<Text>> numbers = numbersThatFit(bare, range, fonts);
    Shades shades =
        new Shades(
            Axis.around(value, range, whole, false), PALE, numbers.isPresent() ? UNDER_INK : DARK);
    double half = numbers.isPresent() ? 0.493 : 0.52; // seams between small squares would flicker
    Sheet sheet = numbers.isPresent() ? bare : new Sheet(title, x, y, shades.legend(value), fonts);
    for (int i = 0; i < squares.size(); i++) {
      Square square = squares.get(i);
      sheet.marks.box(
          sheet.place(square.column - half, square.row - half),
          sheet.place(square.column + half, square.row + half),
          shades.of(square.mean));
      if (numbers.isPresent()) {
        sheet.write(numbers.get().get(i), sheet.place(square.column, square.row));
      }
    }
    return sheet;
  }

  /** Each number gets three digits of its own, and more if all of them start alike. */
  private Optional<List<Text>> numbersThatFit(
      Sheet sheet, DoubleSummaryStatistics range, Fonts fonts) {
    double size = Math.max(range.getMax(), -range.getMin());
    int shared =
        Axis.same(range.getMin(), range.getMax())
            ? 0
            : (int) Math.max(0, Math.log10(size / (range.getMax() - range.getMin())));
    double wide = sheet.across(0.5) - sheet.across(-0.5);
    double high = sheet.down(-0.5) - sheet.down(0.5);
    return IntStream.of(17, 15, 13)
        .mapToObj(
            type ->
                squares.stream()
                    .map(square -> Text.of(fonts, type, Numbers.rounded(square.mean, 3 + shared)))
                    .toList())
        .filter(
            texts ->
                texts.stream().allMatch(text -> text.height() <= high && text.width() <= wide - 6))
        .findFirst();
  }
}
