package blockfall.internal.exercise;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Expectation;
import blockfall.internal.search.Values;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One case of an exercise: the arguments, and what should come of them. */
record ExerciseCase(List<Object> given, Expectation expected) {

  /** Takes the arguments as they were before the trusted call, and as it left them. */
  static ExerciseCase of(
      String call,
      List<Object> given,
      List<Object> after,
      boolean hasValue,
      @Nullable Object value) {
    return new ExerciseCase(
        given,
        new Expectation(
            call,
            arrays(given).stream()
                .map(i -> new Expectation.Argument(label(given, i), given.get(i), after.get(i)))
                .toList(),
            hasValue ? Optional.of(new Expectation.Result(value, List.of())) : Optional.empty()));
  }

  /**
   * Writes a call. In a pattern such as {@code pushDown(green, {1})}, a number in braces stands for
   * that argument, and {@code {*}} for all of them, with a name for each array.
   */
  static String call(String pattern, List<Object> given) {
    String call = pattern;
    for (int i = 0; i < given.size(); i++) {
      call = call.replace("{" + i + "}", TextLayout.value(given.get(i)));
    }
    return call.replace(
        "{*}",
        IntStream.range(0, given.size()).mapToObj(i -> label(given, i)).collect(joining(", ")));
  }

  /** Calls the learner's method on copies of the arguments. */
  Attempt attempt(
      Function<List<Object>, @Nullable Object> learner, Context context, Duration limit) {
    List<Object> copies = Values.copy(given);
    List<Object> arrays = copies.stream().filter(Values::isSequence).toList();
    Run run =
        MethodRunner.call(
            context,
            () -> new Expectation.Result(learner.apply(copies), arrays),
            result ->
                Stream.concat(Stream.of(result.returned()), arrays.stream())
                    .filter(value -> value instanceof Number || LabelledArray.takes(value))
                    .map(TextLayout::value)
                    .collect(joining(" ")),
            limit);
    return Attempt.of(
        run, value -> value instanceof Expectation.Result result && expected.isMetBy(result));
  }

  private static List<Integer> arrays(List<Object> given) {
    return IntStream.range(0, given.size())
        .filter(i -> Values.isSequence(given.get(i)))
        .boxed()
        .toList();
  }

  private static String label(List<Object> given, int index) {
    Object argument = given.get(index);
    if (!Values.isSequence(argument)) {
      return argument instanceof String text ? Words.quote(text) : TextLayout.value(argument);
    }
    List<Integer> arrays = arrays(given);
    return (LabelledArray.hasRows(argument) ? "board" : "array")
        + (arrays.size() == 1 ? "" : Integer.toString(arrays.indexOf(index) + 1));
  }
}
