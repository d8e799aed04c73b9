package blockfall.internal.problems;

import static java.util.Objects.requireNonNull;

import blockfall.internal.locate.Locator;
import blockfall.internal.record.Recording;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Rules;
import blockfall.internal.run.Recorded;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Looks inside a solution that has failed. Whatever it finds or cannot find, the verdict stays. */
final class Inspector {
  private Inspector() {}

  static <I> Inspection inspect(
      Context context,
      Rules<I> rules,
      Trials<I> trials,
      Failure<I> failure,
      Function<I, Optional<Recorded>> recorder) {
    try (Progress progress = context.progress("Looking inside")) {
      Optional<Recording> failing =
          recorder
              .apply(failure.input())
              .filter(run -> repeats(failure.attempt(), run))
              .map(Recorded::recording);
      Inspection inside = Inspection.NONE.withRecording(failing);
      Outcome outcome = failure.attempt().outcome();
      if (failing.isEmpty() || (outcome != Outcome.WRONG_ANSWER && outcome != Outcome.TIME_OUT)) {
        return inside;
      }
      List<I> passed =
          trials.seen().keySet().stream()
              .filter(input -> requireNonNull(trials.seen().get(input)).passed())
              .toList();
      return inside.withFinding(
          Locator.locate(
              failure.input(),
              rules.plain(failure.input(), passed),
              input -> rules.play(input).boards(),
              input -> {
                progress.working();
                return input.equals(failure.input())
                    ? failing
                    : recorder.apply(input).map(Recorded::recording);
              }));
    }
  }

  /** A recording of a run that went otherwise would show the wrong thing. */
  private static boolean repeats(Attempt failed, Recorded again) {
    return switch (again.recording().end()) {
      case FINISHED ->
          Attempt.lines(again.run().answer()).endsWith(failed.answer())
              && failed.outcome() != Outcome.TIME_OUT;
      case THREW -> failed.outcome() == Outcome.CRASH;
      case TOO_LONG, TOO_DEEP -> true;
    };
  }
}
