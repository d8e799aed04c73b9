package blockfall.internal.chart;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.statistics.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The different values of a column, in the order in which a chart shows them. */
final class Levels {
  private static final int MOST_LETTERS = 36;

  final String heading;
  final List<String> names;
  private final @Nullable Variable column;
  private final Map<Object, Integer> places = new HashMap<>();

  /** With no column, there is one level with no name. */
  Levels(@Nullable Variable column, int[] rows, int most) {
    this.column = column;
    if (column == null) {
      heading = "";
      names = List.of("");
      return;
    }
    heading = Text.printable(column.name());
    int[] examples = column.split(rows).stream().mapToInt(part -> part[0]).toArray();
    Require.between(
        "the number of different values in " + Words.quote(heading), examples.length, 1, most);
    Arrays.stream(examples).forEach(row -> places.put(column.key(row), places.size()));
    List<String> full = Arrays.stream(examples).mapToObj(column::label).toList();
    List<String> brief =
        Arrays.stream(examples).mapToObj(row -> Text.brief(column, row, MOST_LETTERS)).toList();
    // Names that look alike when they are shortened get all their digits, or else a number each.
    names =
        Set.copyOf(brief).size() == brief.size()
            ? brief
            : IntStream.range(0, brief.size())
                .mapToObj(i -> column.isNumeric() ? full.get(i) : (i + 1) + ". " + brief.get(i))
                .toList();
  }

  int size() {
    return names.size();
  }

  boolean isNumeric() {
    return column != null && column.isNumeric();
  }

  int of(int row) {
    return column == null ? 0 : requireNonNull(places.get(column.key(row)));
  }

  /** Returns the rows of each level. A level may have none. */
  List<int[]> split(int[] rows) {
    if (column == null) {
      return List.of(rows);
    }
    List<int[]> parts = new ArrayList<>(Collections.nCopies(size(), new int[0]));
    column.split(rows).forEach(part -> parts.set(of(part[0]), part));
    return parts;
  }

  /** Returns "width 4: ", to go before a level's numbers, or nothing if there is no column. */
  String prefix(int level) {
    return column == null ? "" : heading + " " + names.get(level) + ": ";
  }
}
