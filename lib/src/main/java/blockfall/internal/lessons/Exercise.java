package blockfall.internal.lessons;

import blockfall.internal.problems.MethodCheck;
import blockfall.internal.report.ExerciseReport;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.search.Cases;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** An exercise's check: chosen cases, random ones, and the explanation of a shrunk failure. */
@FunctionalInterface
public interface Exercise {
  /** How many cases a right answer has passed. */
  int CASES = 400;

  /** Runs the check. */
  Report check(Context context);

  /** Makes a case of each input of a family. */
  static <I> Exercise of(Cases<I> inputs, Function<I, ExerciseCase> cases, String hint) {
    return context -> {
      Trials<I> trials =
          new Trials<>(
              context.withThreads(1),
              inputs,
              (input, limit) -> cases.apply(input).attempt(context, limit),
              input -> Duration.ofSeconds(2));
      return MethodCheck.firstFailure(
              trials,
              1,
              CASES,
              failure -> {
                ExerciseCase failed = cases.apply(failure.input());
                Inspection inside =
                    MethodCheck.inspect(
                        failure.attempt().run(), limit -> failed.attempt(context, limit));
                return ExerciseReport.failed(failed.expected(), failure.attempt(), hint, inside);
              })
          .orElseGet(
              () -> new Report(Outcome.PASSED, "Right on all " + CASES + " cases", List.of()));
    };
  }

  /** Returns a check that goes on to another once this one has passed. */
  default Exercise andThen(Exercise next) {
    return context -> {
      Report first = check(context);
      return first.outcome() == Outcome.PASSED ? next.check(context) : first;
    };
  }
}
