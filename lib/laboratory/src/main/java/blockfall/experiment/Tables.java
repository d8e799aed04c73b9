package blockfall.experiment;

import blockfall.internal.Words;
import java.util.List;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** Builds the tablesaw tables that experiments return. */
final class Tables {
  private Tables() {}

  static Table ofInts(String title, List<String> names, List<int[]> rows) {
    Table table = Table.create(title);
    for (int i = 0; i < names.size(); i++) {
      int at = i;
      table.addColumns(IntColumn.create(names.get(i), rows.stream().mapToInt(row -> row[at])));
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
