package blockfall.internal.chart;

import blockfall.internal.statistics.Variable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * The columns that a chart was given.
 *
 * @param noun what a row is called
 * @param by the column whose values each get a colour
 */
public record Source(int rowCount, String noun, List<Variable> columns, @Nullable Variable by) {
  /** Copies the columns, so that the chart stays as it is if the table changes. */
  public static Source of(Table table, @Nullable String by, String... columns) {
    return new Source(
        table.rowCount(),
        table.containsColumn("game") ? "game" : "row",
        Stream.of(columns).map(name -> Variable.of(table, name)).toList(),
        by == null ? null : Variable.of(table, by));
  }
}
