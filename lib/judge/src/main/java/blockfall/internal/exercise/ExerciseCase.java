package blockfall.internal.exercise;

import static java.util.stream.Collectors.joining;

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
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One case of an exercise: what should happen, and the call of the learner's method.
 *
 * @param learner takes copies of the arrays, and returns the method's value
 */
public record ExerciseCase(Expectation expected, Function<List<Object>, @Nullable Object> learner) {
  /** For a method that changes a board and returns something, or with a null value, nothing. */
  @SuppressWarnings("unchecked") // a copy has the type of its original
  public static <B> ExerciseCase of(
      String call,
      B given,
      @Nullable Object value,
      B after,
      Function<B, @Nullable Object> learner) {
    return new ExerciseCase(
        new Expectation(
            call, List.of(new Expectation.Argument("board", given, after)), returning(value)),
        arrays -> learner.apply((B) arrays.get(0)));
  }

  /** For a method that looks at a board and returns something. */
  public static <B> ExerciseCase about(
      String call, B given, Object value, Function<B, @Nullable Object> learner) {
    return of(call, given, value, given, learner);
  }

  /** For a void method that changes a board. */
  public static <B> ExerciseCase changing(String call, B given, B after, Consumer<B> learner) {
    return of(
        call,
        given,
        null,
        after,
        board -> {
          learner.accept(board);
          return null;
        });
  }

  /** For a method that takes no board. */
  public static ExerciseCase plain(String call, Object value, Supplier<@Nullable Object> learner) {
    return new ExerciseCase(
        new Expectation(call, List.of(), returning(value)), none -> learner.get());
  }

  Attempt attempt(Context context, Duration limit) {
    List<Object> arrays =
        expected.arrays().stream().map(array -> Values.copy(array.given())).toList();
    Run run =
        MethodRunner.call(
            context,
            () -> new Expectation.Result(learner.apply(arrays), arrays),
            result ->
                Stream.concat(Stream.of(result.returned()), arrays.stream())
                    .filter(value -> value instanceof Number || LabelledArray.takes(value))
                    .map(TextLayout::value)
                    .collect(joining(" ")),
            limit);
    return Attempt.of(
        run, value -> value instanceof Expectation.Result result && expected.isMetBy(result));
  }

  private static Optional<Expectation.Result> returning(@Nullable Object value) {
    return Optional.ofNullable(value).map(right -> new Expectation.Result(right, List.of()));
  }
}
