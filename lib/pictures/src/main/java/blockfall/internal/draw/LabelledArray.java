package blockfall.internal.draw;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Anyone's array or list as rows of labels, ready to be compared, printed or drawn. Rows may be
 * ragged or missing. An empty cell's label is empty, and a plain tile's is {@link #TILE}. The rows
 * are views, which make a label each time that it is read.
 *
 * @param letters whether it held characters, and not numbers or booleans
 */
public record LabelledArray(List<List<String>> rows, boolean letters) {
  /** The label of a tile with nothing written on it. */
  public static final String TILE = "#";

  /** Tells whether the value is a row of simple values, or has such rows. */
  public static boolean takes(@Nullable Object value) {
    return isSequence(value)
        && rowsOf(requireNonNull(value)).stream()
            .flatMap(LabelledArray::start)
            .allMatch(LabelledArray::isCell);
  }

  /** Tells whether an array or list holds rows, and is not itself one. */
  public static boolean hasRows(@Nullable Object value) {
    return value instanceof String[]
        || (value != null && value.getClass().getName().startsWith("[["))
        || (isSequence(value)
            && start(items(value)).anyMatch(item -> isSequence(item) || item instanceof String));
  }

  /** Reads a value that {@link #takes} allows. A row alone shows its zeros. */
  public static LabelledArray of(Object array, Look wish) {
    Look look = wish.plain() || hasRows(array) ? wish : Look.PLAIN;
    List<List<@Nullable Object>> cells = rowsOf(array);
    boolean letters = array instanceof char[][] || array instanceof String[];
    boolean onlyOnes = true;
    for (List<@Nullable Object> row : cells) {
      for (Object cell : start(row).toList()) {
        letters |= cell instanceof Character || cell instanceof String;
        onlyOnes = onlyOnes && List.of("", "1").contains(look.label(cell));
      }
    }
    boolean bare = onlyOnes && !letters;
    return new LabelledArray(
        cells.stream().map(row -> Lists.transform(row, one -> look.label(one, bare))).toList(),
        letters);
  }

  /** Returns the cells in which two arrays differ, or which only one of them has. */
  public static Set<Cell> differences(Object first, Object second) {
    List<List<@Nullable Object>> a = rowsOf(first);
    List<List<@Nullable Object>> b = rowsOf(second);
    Set<Cell> cells = new LinkedHashSet<>();
    for (int row = 0; row < Math.max(a.size(), b.size()); row++) {
      List<@Nullable Object> left = row < a.size() ? a.get(row) : List.of();
      List<@Nullable Object> right = row < b.size() ? b.get(row) : List.of();
      for (int column = 0; column < Math.max(left.size(), right.size()); column++) {
        if (column >= Math.min(left.size(), right.size())
            || !Objects.equals(left.get(column), right.get(column))) {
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

  /** Returns the items of an array or a list, or the letters of a string. */
  public static List<@Nullable Object> items(@Nullable Object sequence) {
    if (sequence instanceof List<?> list) {
      return Collections.unmodifiableList(list);
    } else if (sequence instanceof CharSequence text) {
      return new ArrayList<>(text.codePoints().mapToObj(Character::toString).toList());
    }
    int length = isSequence(sequence) ? Array.getLength(sequence) : 0;
    return Lists.transform(
        ContiguousSet.closedOpen(0, length).asList(), i -> Array.get(sequence, i));
  }

  /** Returns the cells that tell what a row holds, which are more than any picture shows. */
  private static Stream<@Nullable Object> start(List<@Nullable Object> row) {
    return row.stream().limit(100);
  }

  private static List<List<@Nullable Object>> rowsOf(Object array) {
    return hasRows(array)
        ? items(array).stream().map(LabelledArray::items).toList()
        : List.of(items(array));
  }

  /** Tells whether a value is an array or a list. */
  public static boolean isSequence(@Nullable Object value) {
    return value instanceof List || (value != null && value.getClass().isArray());
  }

  private static boolean isCell(@Nullable Object value) {
    return value == null
        || value instanceof Number
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof String
        || value instanceof Enum;
  }

  @Override
  public String toString() {
    int width = rows.stream().flatMap(List::stream).mapToInt(String::length).max().orElse(0);
    StringJoiner text = new StringJoiner("\n");
    for (List<String> row : rows) {
      text.add(
          row.stream()
              .map(label -> label.isEmpty() ? "." : label)
              .map(label -> " ".repeat(Math.max(0, width - label.length())) + label)
              .collect(joining(width > 1 || (rows.size() == 1 && !letters) ? " " : "")));
    }
    return text.toString();
  }
}
