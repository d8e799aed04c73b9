package blockfall.internal.exercise;

import blockfall.internal.draw.Look;
import blockfall.internal.problems.MethodCheck;
import blockfall.internal.record.Window;
import blockfall.internal.report.ExerciseReport;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.run.Recorded;
import blockfall.internal.search.Cases;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** An exercise's check: chosen cases, random ones, and the explanation of a shrunk failure. */
@FunctionalInterface
public interface ExerciseCheck {
  /** How many cases a right answer has passed. */
  int CASES = 400;

  /** The time for one call. */
  Duration LIMIT = Duration.ofSeconds(2);

  /** Runs the check. */
  Report check(Context context);

  /** Makes a case of each input of a family, to be drawn in the course's look. */
  static <I> ExerciseCheck of(Cases<I> inputs, Function<I, ExerciseCase> cases, String hint) {
    return of(inputs, cases, hint, Look.COURSE, 1);
  }

  /** Makes a case of each input of a family. */
  static <I> ExerciseCheck of(
      Cases<I> inputs, Function<I, ExerciseCase> cases, String hint, Look look, long seed) {
    return context -> {
      Trials<I> trials =
          new Trials<>(
              context.withThreads(1),
              inputs,
              (input, limit) -> cases.apply(input).attempt(context, limit),
              input -> LIMIT);
      return MethodCheck.firstFailure(
              trials,
              seed,
              CASES,
              failure -> {
                ExerciseCase failed = cases.apply(failure.input());
                Optional<Recorded> again =
                    MethodCheck.record(
                        Window.PLAYER,
                        failure.attempt().run(),
                        limit -> failed.attempt(context, limit).run());
                Inspection inside =
                    Inspection.NONE
                        .withSources(MethodCheck.sources())
                        .withRecording(again.map(Recorded::recording));
                return ExerciseReport.failed(
                    failed.expected(), failure.attempt(), hint, look, inside);
              })
          .orElseGet(
              () -> new Report(Outcome.PASSED, "Right on all " + CASES + " cases", List.of()));
    };
  }

  /** Returns a check that goes on to another once this one has passed. */
  default ExerciseCheck andThen(ExerciseCheck next) {
    return context -> {
      Report first = check(context);
      return first.outcome() == Outcome.PASSED ? next.check(context) : first;
    };
  }
}
