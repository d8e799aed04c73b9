package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Frame;
import blockfall.internal.draw.Html;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A tablesaw table as tidy HTML. Of a long one it shows the first and last rows. */
public final class TableView {
  private static final int MOST_ROWS = 60;
  private static final int MOST_COLUMNS = 24;
  private static final int HEAD = 6;
  private static final int TAIL = 2;

  private TableView() {}

  public static Drawing of(Table table) {
    int count = table.rowCount();
    List<Column<?>> columns = table.columns().stream().limit(MOST_COLUMNS).toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(columns.stream().map(column -> Text.printable(column.name())).toList());
    IntStream shown =
        count <= MOST_ROWS
            ? IntStream.range(0, count)
            : IntStream.concat(
                IntStream.range(0, HEAD),
                IntStream.concat(IntStream.of(-1), IntStream.range(count - TAIL, count)));
    shown.forEach(
        row ->
            rows.add(columns.stream().map(column -> row < 0 ? "…" : cell(column, row)).toList()));

    StringBuilder html =
        new StringBuilder("<table style=\"font-size:16px;margin:4px 0;table-layout:auto\"><thead>");
    for (int row = 0; row < rows.size(); row++) {
      String tag = row == 0 ? "th" : "td";
      html.append("<tr>");
      for (int i = 0; i < columns.size(); i++) {
        html.append(
            "<"
                + tag
                + " style=\"padding:3px 8px;text-align:"
                + (columns.get(i) instanceof NumericColumn ? "right" : "left")
                + "\">"
                + Html.escape(rows.get(row).get(i)).replace("_", row == 0 ? "_<wbr>" : "_")
                + "</"
                + tag
                + ">");
      }
      html.append(row == 0 ? "</tr></thead><tbody>" : "</tr>");
    }
    String title = Text.printable(Objects.toString(table.name(), ""));
    return new Drawing(
            (title.isEmpty() ? "" : Html.note(title))
                + Html.block("overflow-x:auto", html + "</tbody></table>"),
            (title + "\n" + text(rows)).stripTrailing())
        .withNote(hidden(table));
  }

  /** Says what is not shown, and how to see it. */
  private static String hidden(Table table) {
    int count = table.rowCount();
    String advice = "";
    if (count > MOST_ROWS) {
      advice +=
          Words.format(
              " To see hidden rows, take up to %d at a time: add .inRange(%d, %d)",
              MOST_ROWS, HEAD, Math.min(count, HEAD + MOST_ROWS));
    }
    if (table.columnCount() > MOST_COLUMNS) {
      advice +=
          Words.format(
              "%s To see hidden columns, name them or give their numbers: add .selectColumns(0,"
                  + " %d)",
              advice.isEmpty() ? "" : ".", MOST_COLUMNS);
    }
    return advice.isEmpty()
        ? ""
        : Words.count(count, "row")
            + " and "
            + Words.count(table.columnCount(), "column")
            + " in all."
            + advice;
  }

  private static String cell(Column<?> column, int row) {
    if (column.isMissing(row)) {
      return "";
    }
    if (column instanceof DoubleColumn || column instanceof FloatColumn) {
      NumericColumn<?> numbers = (NumericColumn<?>) column;
      double value = numbers.getDouble(row);
      // tablesaw counts in doubles, and a count reads better without its zeros.
      boolean whole =
          IntStream.range(0, Math.min(1000, numbers.size()))
              .mapToDouble(numbers::getDouble)
              .filter(Double::isFinite)
              .allMatch(other -> other % 1 == 0);
      return whole && value % 1 == 0 && Math.abs(value) < 1e16
          ? Words.format("%.0f", value)
          : Text.measured(value);
    }
    return Text.printable(column.getString(row));
  }

  private static String text(List<List<String>> rows) {
    int[] widths =
        IntStream.range(0, rows.get(0).size())
            .map(i -> rows.stream().mapToInt(row -> Frame.columns(row.get(i))).max().orElse(0))
            .toArray();
    return rows.stream()
        .map(
            row ->
                IntStream.range(0, widths.length)
                    .mapToObj(i -> row.get(i) + " ".repeat(widths[i] - Frame.columns(row.get(i))))
                    .collect(joining("  "))
                    .stripTrailing())
        .collect(joining("\n"));
  }
}
