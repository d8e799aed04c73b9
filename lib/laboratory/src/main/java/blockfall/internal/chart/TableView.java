package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.TextLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntFunction;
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
  private static final String TABLE =
      "<table style=\"font-size:16px;margin:4px 0;table-layout:auto\">";

  private TableView() {}

  public static Drawing of(Table table) {
    int count = table.rowCount();
    List<Column<?>> columns = table.columns().stream().limit(MOST_COLUMNS).toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(columns.stream().map(column -> Text.printable(column.name())).toList());
    for (int row = 0; row < count; row++) {
      if (count > MOST_ROWS && row == HEAD) {
        rows.add(Collections.nCopies(columns.size(), "…"));
        row = count - TAIL;
      }
      int at = row;
      rows.add(columns.stream().map(column -> cell(column, at)).toList());
    }

    StringBuilder html = new StringBuilder();
    for (int row = 0; row < rows.size(); row++) {
      html.append(row == 0 ? "<thead><tr>" : "<tr>");
      for (int i = 0; i < columns.size(); i++) {
        String side = columns.get(i) instanceof NumericColumn ? "right" : "left";
        String text = Html.escape(rows.get(row).get(i)).replace("_", row == 0 ? "_<wbr>" : "_");
        String tag = row == 0 ? "th" : "td";
        html.append(
            "<%s style=\"padding:3px 8px;text-align:%s\">%s</%1$s>".formatted(tag, side, text));
      }
      html.append(row == 0 ? "</tr></thead><tbody>" : "</tr>");
    }
    String title = Text.printable(Objects.toString(table.name(), ""));
    return new Drawing(
            (title.isEmpty() ? "" : Html.note(title))
                + Html.block("overflow-x:auto", TABLE + html + "</tbody></table>"),
            (title + "\n" + text(rows)).stripTrailing())
        .withNote(hidden(table));
  }

  /** Says what is not shown, and how to see it. */
  private static String hidden(Table table) {
    int count = table.rowCount();
    String size = Words.count(count, "row") + " and " + Words.count(table.columnCount(), "column");
    StringJoiner advice = new StringJoiner(". ", size + " in all. ", "").setEmptyValue("");
    if (count > MOST_ROWS) {
      String range = "add .inRange(" + HEAD + ", " + Math.min(count, HEAD + MOST_ROWS) + ")";
      advice.add("To see hidden rows, take up to " + MOST_ROWS + " at a time: " + range);
    }
    if (table.columnCount() > MOST_COLUMNS) {
      String call = "add .selectColumns(0, " + MOST_COLUMNS + ")";
      advice.add("To see hidden columns, name them or give their numbers: " + call);
    }
    return advice.toString();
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
    IntFunction<String> column = i -> rows.stream().map(row -> row.get(i)).collect(joining("\n"));
    List<String> columns = IntStream.range(0, rows.get(0).size()).mapToObj(column).toList();
    return TextLayout.inBands(columns, 2, Integer.MAX_VALUE);
  }
}
