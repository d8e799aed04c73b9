package blockfall.internal.problems;

import blockfall.internal.locate.Finding;
import blockfall.internal.locate.Locator;
import blockfall.internal.record.Recording;
import blockfall.internal.report.Inspection;
import blockfall.internal.run.Recorded;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Looks inside a solution that has failed. Whatever it finds or cannot find, the verdict stays. */
final class Inspector {
  private Inspector() {}

  static <I> Inspection inspect(
      Context context,
      Puzzle<I> puzzle,
      Failure<I> failure,
      Function<I, Optional<Recorded>> recorder) {
    try (Progress progress = context.progress("Looking inside")) {
      int[] runs = {0};
      Map<I, Optional<Recording>> known = new HashMap<>();
      Function<I, Optional<Recording>> recordings =
          input ->
              known.computeIfAbsent(
                  input,
                  unused -> {
                    progress.at(++runs[0], 8);
                    return recorder
                        .apply(input)
                        .filter(
                            run ->
                                !input.equals(failure.input()) || repeats(failure.attempt(), run))
                        .map(Recorded::recording);
                  });
      Optional<Recording> failing = recordings.apply(failure.input());
      Inspection inside = Inspection.NONE.withRecording(failing);
      Outcome outcome = failure.attempt().outcome();
      return puzzle
          .boards()
          .filter(rules -> failing.isPresent())
          .filter(rules -> outcome == Outcome.WRONG_ANSWER || outcome == Outcome.TIME_OUT)
          .map(rules -> Locator.locate(rules, failure.input(), recordings))
          .filter(found -> outcome == Outcome.WRONG_ANSWER || found instanceof Finding.Parting)
          .map(inside::withFinding)
          .orElse(inside);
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
