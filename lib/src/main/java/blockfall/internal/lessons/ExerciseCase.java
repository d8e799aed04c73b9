package blockfall.internal.lessons;

import blockfall.internal.TextLayout;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Expectation;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One case of an exercise: what should happen, and the call of the learner's method. */
record ExerciseCase(Expectation expected, Callable<Expectation.Result> call) {
  private static final int[][] NO_BOARD = {};

  /** For a method that changes a board and returns something. */
  static <B> ExerciseCase of(
      String call,
      B given,
      @Nullable Object value,
      B after,
      Function<B, @Nullable Object> learner) {
    return new ExerciseCase(
        new Expectation(call, given, value, after),
        () -> {
          B board = copy(given);
          return new Expectation.Result(learner.apply(board), board);
        });
  }

  /** For a method that looks at a board and returns something. */
  static <B> ExerciseCase about(
      String call, B given, Object value, Function<B, @Nullable Object> learner) {
    return of(call, given, value, given, learner);
  }

  /** For a void method that changes a board. */
  static <B> ExerciseCase changing(String call, B given, B after, Consumer<B> learner) {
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
  static ExerciseCase plain(String call, Object value, Supplier<@Nullable Object> learner) {
    return about(call, NO_BOARD, value, unused -> learner.get());
  }

  Attempt attempt(Context context, Duration limit) {
    Run run =
        MethodRunner.call(
            context,
            call,
            result -> TextLayout.value(result.returned()) + TextLayout.value(result.board()),
            limit);
    return Attempt.of(
        run, value -> value instanceof Expectation.Result result && expected.isMetBy(result));
  }

  @SuppressWarnings("unchecked") // each branch returns the type that it was given
  private static <B> B copy(B array) {
    return (B)
        (array instanceof int[][] ints
            ? Arrays.stream(ints).map(int[]::clone).toArray(int[][]::new)
            : Arrays.stream((char[][]) array).map(char[]::clone).toArray(char[][]::new));
  }
}
