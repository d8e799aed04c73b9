package blockfall.internal.exercise;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One case of an exercise: the arguments, and what should come of them.
 *
 * @param right what the trusted method has done
 */
record ExerciseCase(List<Object> given, Result right, boolean hasValue) {
  /** What a call returned, and what it left of its arguments. */
  record Result(@Nullable Object returned, List<Object> arguments) {}

  /**
   * Writes a call. In a pattern such as {@code pushDown(green, {1})}, a number in braces stands for
   * that argument, and {@code {*}} for all of them, with a name for each array.
   */
  static String call(String pattern, List<Object> given) {
    String call = pattern;
    StringJoiner all = new StringJoiner(", ");
    for (int i = 0; i < given.size(); i++) {
      call = call.replace("{" + i + "}", TextLayout.value(given.get(i)));
      all.add(label(given, i));
    }
    return call.replace("{*}", all.toString());
  }

  static String label(List<Object> given, int index) {
    Object argument = given.get(index);
    if (!LabelledArray.isSequence(argument)) {
      return argument instanceof String text ? Words.quote(text) : TextLayout.value(argument);
    }
    List<Integer> arrays = arrays(given);
    return (LabelledArray.hasRows(argument) ? "board" : "array")
        + (arrays.size() == 1 ? "" : Integer.toString(arrays.indexOf(index) + 1));
  }

  /** Returns the places of the arrays and lists among some arguments. */
  static List<Integer> arrays(List<Object> given) {
    IntStream places = IntStream.range(0, given.size());
    return places.filter(i -> LabelledArray.isSequence(given.get(i))).boxed().toList();
  }

  /** Calls the learner's method on copies of the arguments. */
  Attempt attempt(Function<List<Object>, @Nullable Object> learner, Duration limit) {
    List<Object> copies = Values.copy(given);
    Function<Result, String> text =
        result ->
            Stream.concat(Stream.of(result.returned), arrays(given).stream().map(copies::get))
                .filter(value -> value instanceof Number || LabelledArray.takes(value))
                .map(TextLayout::value)
                .collect(joining(" "));
    Run run = MethodRunner.call(() -> new Result(learner.apply(copies), copies), text, limit);
    return Attempt.of(run, value -> value instanceof Result yours && isMetBy(yours));
  }

  private boolean isMetBy(Result yours) {
    return valueFits(yours)
        && arrays(given).stream().allMatch(i -> fits(i, yours))
        && !sharesRows(yours);
  }

  boolean valueFits(Result yours) {
    return !hasValue || Values.same(right.returned, yours.returned);
  }

  boolean fits(int array, Result yours) {
    return Values.same(right.arguments.get(array), yours.arguments.get(array));
  }

  boolean changes(int array, Result result) {
    return !Values.same(given.get(array), result.arguments.get(array));
  }

  /** Tells whether two rows have become the very same array, as the right one's have not. */
  boolean sharesRows(Result yours) {
    return arrays(given).stream()
        .filter(i -> !Values.sharesRows(right.arguments.get(i)))
        .anyMatch(i -> Values.sharesRows(yours.arguments.get(i)));
  }
}
