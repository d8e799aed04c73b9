package blockfall.experiment;

import blockfall.internal.Words;
import java.util.List;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Builds the tablesaw tables that experiments return. */
final class Tables {
  private Tables() {}

  /** Returns a table with an array for each column. */
  static Table ofInts(String title, List<String> names, int[][] columns) {
    Table table = Table.create(title);
    for (int i = 0; i < columns.length; i++) {
      table.addColumns(IntColumn.create(names.get(i), columns[i]));
    }
    return table;
  }

  /** Returns one game's measures as a table of one row. */
  static Table ofGame(String title, List<Measure> measures, double[] values) {
    Table table = Table.create(title);
    for (int i = 0; i < values.length; i++) {
      Column<?> column = measures.get(i).column(1);
      measures.get(i).set(column, 0, values[i]);
      table.addColumns(column);
    }
    return table;
  }

  /** Refuses a table that would take more than half of all the memory that Java may use. */
  static void requireRoom(long rows, long bytesEach) {
    long needed = Math.min(rows, 1L << 40) * bytesEach;
    long room = Runtime.getRuntime().maxMemory() / 2;
    if (needed > room || rows > Integer.MAX_VALUE - 8) {
      throw new IllegalArgumentException(
          Words.format(
              "A table of %,d rows needs about %,d MB, and the limit is %,d MB. Ask for fewer"
                  + " games, or use summary(games) or writeCsv(games, file), which keep no rows, or"
                  + " give Java more memory with -Xmx.",
              rows, needed >> 20, room >> 20));
    }
  }
}
