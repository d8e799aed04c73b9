package blockfall.internal.checking;

import blockfall.internal.locate.Game;
import blockfall.internal.locate.Locator;
import blockfall.internal.problems.Judge;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceMap;
import blockfall.internal.report.Inspection;
import blockfall.internal.run.Recorded;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Progress;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Looks inside a solution that has failed. Whatever it finds or cannot find, the verdict stays. */
record Inspector<I>(Judge<I> judge, Function<I, Optional<Recorded>> recorder) {
  Inspection inspect(Trials<I> trials, Failure<I> failure) {
    SourceMap sources = MethodCheck.inspection().sources();
    I input = failure.input();
    Outcome outcome = failure.attempt().outcome();
    try (Progress progress = trials.context.progress("Looking inside")) {
      Optional<Recording> failing =
          recorder
              .apply(input)
              .filter(run -> repeats(failure.attempt(), run))
              .map(Recorded::recording);
      if (failing.isEmpty() || (outcome != Outcome.WRONG_ANSWER && outcome != Outcome.TIME_OUT)) {
        return new Inspection(sources, failing, Optional.empty());
      }
      List<I> passed = List.copyOf(Maps.filterValues(trials.seen, Attempt::passed).keySet());
      Function<I, Optional<Recording>> recordings =
          other -> {
            progress.working();
            return other.equals(input) ? failing : recorder.apply(other).map(Recorded::recording);
          };
      Function<I, List<Game>> games = other -> judge.play(other).boards();
      return new Inspection(
          sources, failing, Locator.locate(input, judge.plain(input, passed), games, recordings));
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
