package blockfall.internal.exercise;

import blockfall.internal.draw.Look;
import blockfall.internal.problems.MethodCheck;
import blockfall.internal.record.Window;
import blockfall.internal.report.ExerciseReport;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.run.Recorded;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.search.Values;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Every exercise, the course's and a teacher's: a learner's method is compared with a trusted one
 * on generated arguments, and the first failure is shrunk and explained.
 *
 * @param call how a call is shown, as {@link ExerciseCase#call} reads it
 * @param hasValue whether the methods return something
 */
public record Comparison(
    String call,
    List<Function<RandomGenerator, Object>> generators,
    Function<List<Object>, @Nullable Object> trusted,
    Function<List<Object>, @Nullable Object> learner,
    boolean hasValue,
    Context context) {

  /** The time for one call. */
  static final Duration LIMIT = Duration.ofSeconds(2);

  private static final int CASES = 400;

  /** Runs the check. */
  public Report check(String hint, Look look, long seed) {
    Arguments arguments = new Arguments(generators, context);
    Trials<List<Long>> trials =
        new Trials<>(
            context.withThreads(1),
            arguments,
            seed,
            CASES,
            (draws, limit) -> exerciseCase(arguments.of(draws)).attempt(learner, context, limit),
            draws -> LIMIT);
    try {
      return MethodCheck.firstFailure(
              trials, failure -> explain(arguments, failure, hint, look, trials))
          .orElseGet(
              () -> new Report(Outcome.PASSED, "Right on all " + CASES + " cases", List.of()));
    } catch (AtFault fault) {
      return fault.report;
    }
  }

  private Report explain(
      Arguments arguments,
      Failure<List<Long>> failure,
      String hint,
      Look look,
      Trials<List<Long>> trials) {
    ExerciseCase failed = exerciseCase(arguments.of(failure.input()));
    Optional<Recorded> again =
        MethodCheck.record(
            Window.PLAYER,
            failure.attempt().run(),
            limit -> failed.attempt(learner, context, limit).run());
    Inspection inside =
        Inspection.NONE
            .withSources(MethodCheck.sources())
            .withRecording(again.map(Recorded::recording));
    Map<List<Long>, ExerciseCase> known = new HashMap<>();
    List<Part> mend =
        MethodCheck.mend(
            trials,
            failure,
            inside,
            draws -> {
              ExerciseCase one =
                  known.computeIfAbsent(draws, unused -> exerciseCase(arguments.of(draws)));
              return limit -> one.attempt(learner, context, limit);
            });
    return ExerciseReport.failed(failed.expected(), failure.attempt(), hint, look, inside)
        .withFirst(mend.toArray(Part[]::new));
  }

  private ExerciseCase exerciseCase(List<Object> given) {
    String shown = ExerciseCase.call(call, given);
    List<Object> after = Values.copy(given);
    Object value =
        AtFault.unless(
            context, "its trusted method, called as " + shown + ",", () -> trusted.apply(after));
    return ExerciseCase.of(shown, given, after, hasValue, value);
  }
}
