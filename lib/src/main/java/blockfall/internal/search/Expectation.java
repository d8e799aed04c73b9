package blockfall.internal.search;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one call of a learner's method should return, and leave in the array that it is given.
 *
 * @param call the call as it is shown, such as {@code landingColumn(blue, 2)}
 * @param value what should come back; null for a void method
 * @param after what the array should hold afterwards
 */
public record Expectation(String call, Object given, @Nullable Object value, Object after) {
  /** What the call did return and leave. */
  public record Result(@Nullable Object returned, Object board) {
    /** Tells whether two rows have become the very same array. */
    public boolean sharesRows() {
      List<Object> rows = Arrays.stream((Object[]) board).filter(Objects::nonNull).toList();
      return rows.stream().distinct().count() < rows.size();
    }
  }

  /** Tells whether everything is as it should be. */
  public boolean isMetBy(Result result) {
    return valueFits(result) && boardFits(result) && !result.sharesRows();
  }

  /** Tells whether the right value came back. */
  public boolean valueFits(Result result) {
    return value == null || same(value, result.returned());
  }

  /** Tells whether the array holds what it should. */
  public boolean boardFits(Result result) {
    return Objects.deepEquals(after, result.board());
  }

  /** Tells whether the array is meant to change. */
  public boolean changesBoard() {
    return !Objects.deepEquals(given, after);
  }

  private static boolean same(Object expected, @Nullable Object actual) {
    if (expected instanceof Double a && actual instanceof Double b) {
      return Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));
    }
    if (expected instanceof double[] a && actual instanceof double[] b) {
      return a.length == b.length && IntStream.range(0, a.length).allMatch(i -> same(a[i], b[i]));
    }
    return Objects.deepEquals(expected, actual);
  }
}
