package blockfall.internal.draw;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Anyone's two-dimensional array as labels, ready to be compared, printed or drawn. Rows may be
 * ragged or missing. An empty cell's label is empty, and a plain tile's is {@link #TILE}.
 *
 * @param letters whether the array held characters, and not numbers or booleans
 */
public record LabelledArray(List<List<String>> rows, boolean letters) {
  /** The label of a tile with nothing written on it. */
  public static final String TILE = "#";

  /** Tells whether {@link #of} takes the value. */
  public static boolean takes(@Nullable Object value) {
    return value instanceof int[][]
        || value instanceof boolean[][]
        || value instanceof char[][]
        || value instanceof String[];
  }

  /** Reads an {@code int[][]}, {@code boolean[][]}, {@code char[][]} or {@code String[]}. */
  public static LabelledArray of(Object array) {
    List<List<String>> rows = Arrays.stream((Object[]) array).map(LabelledArray::labels).toList();
    boolean letters = array instanceof char[][] || array instanceof String[];
    boolean onlyOnes =
        !letters
            && rows.stream()
                .flatMap(List::stream)
                .allMatch(label -> label.isEmpty() || label.equals("1"));
    return new LabelledArray(
        onlyOnes
            ? rows.stream()
                .map(row -> row.stream().map(label -> label.replace("1", TILE)).toList())
                .toList()
            : rows,
        letters);
  }

  /** Returns the cells in which two arrays differ, or which only one of them has. */
  public static Set<Cell> differences(Object first, Object second) {
    Object[] a = (Object[]) first;
    Object[] b = (Object[]) second;
    Set<Cell> cells = new LinkedHashSet<>();
    for (int row = 0; row < Math.max(a.length, b.length); row++) {
      List<String> left = row < a.length ? labels(a[row]) : List.of();
      List<String> right = row < b.length ? labels(b[row]) : List.of();
      for (int column = 0; column < Math.max(left.size(), right.size()); column++) {
        if (column >= Math.min(left.size(), right.size())
            || !left.get(column).equals(right.get(column))) {
          cells.add(new Cell(row, column));
        }
      }
    }
    return cells;
  }

  /** Returns the length of the longest row. */
  public int columns() {
    return rows.stream().mapToInt(List::size).max().orElse(0);
  }

  private static List<String> labels(@Nullable Object row) {
    if (row instanceof int[] ints) {
      return Arrays.stream(ints).mapToObj(n -> n == 0 ? "" : Integer.toString(n)).toList();
    }
    if (row instanceof boolean[] flags) {
      return IntStream.range(0, flags.length).mapToObj(i -> flags[i] ? "1" : "").toList();
    }
    String text = row instanceof char[] chars ? new String(chars) : Objects.toString(row, "");
    return text.codePoints().mapToObj(LabelledArray::label).toList();
  }

  private static String label(int c) {
    if (c == '.') {
      return "";
    }
    // A space or a zero would look empty and not be. Only the dot is drawn as nothing.
    return c == ' '
        ? "␣"
        : Character.isISOControl(c)
                || Character.getType(c) == Character.SURROGATE
                || !Character.isDefined(c)
            ? "\\" + c
            : Character.toString(c);
  }

  @Override
  public String toString() {
    String gap =
        rows.stream().flatMap(List::stream).anyMatch(label -> label.length() > 1) ? " " : "";
    return rows.stream()
        .map(row -> row.stream().map(label -> label.isEmpty() ? "." : label).collect(joining(gap)))
        .collect(joining("\n"));
  }
}
