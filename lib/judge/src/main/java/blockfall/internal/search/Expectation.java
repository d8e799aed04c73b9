package blockfall.internal.search;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one call of a learner's method should return, and leave in the arrays that it is given.
 *
 * @param call the call as it is shown, such as {@code landingColumn(blue, 2)}
 * @param value what should come back, or empty for a void method
 */
public record Expectation(String call, List<Argument> arrays, Optional<Result> value) {
  /** An array or a list that the method is given, and what it should hold afterwards. */
  public record Argument(String name, Object given, Object after) {
    /** Tells whether it is meant to change. */
    public boolean changes() {
      return !Values.same(given, after);
    }
  }

  /** What a call returned, and left in its arrays. */
  public record Result(@Nullable Object returned, List<Object> arrays) {}

  /** Tells whether everything is as it should be. */
  public boolean isMetBy(Result result) {
    return valueFits(result)
        && IntStream.range(0, arrays.size())
            .allMatch(i -> Values.same(arrays.get(i).after, result.arrays.get(i)))
        && !sharesRows(result);
  }

  /** Tells whether the right value came back. */
  public boolean valueFits(Result result) {
    return value.map(right -> Values.same(right.returned, result.returned)).orElse(true);
  }

  /**
   * Tells whether two rows of an array have become the very same array, as the right one's have
   * not.
   */
  public boolean sharesRows(Result result) {
    return IntStream.range(0, arrays.size())
        .anyMatch(
            i ->
                Values.sharesRows(result.arrays.get(i)) && !Values.sharesRows(arrays.get(i).after));
  }
}
