package blockfall.internal.problems;

import blockfall.internal.report.Report;
import blockfall.internal.search.Failure;
import blockfall.internal.search.FailureSearch;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Shrinker;
import blockfall.internal.search.Trials;
import java.util.Optional;
import java.util.function.Function;

/** What the check of any method in this JVM does, be it an exercise or a whole solution. */
public final class MethodCheck {
  private MethodCheck() {}

  /** Searches and shrinks, with the two endings that only a method can have. Empty if all pass. */
  public static <I> Optional<Report> firstFailure(
      Trials<I> trials, long seed, int cases, Function<Failure<I>, Report> explain) {
    return FailureSearch.first(trials, seed, cases)
        .map(
            found -> {
              if (found.attempt().outcome() == Outcome.NOT_ATTEMPTED) {
                return Report.notAttempted();
              }
              return trials.keepsState(found)
                  ? Report.keepsState()
                  : explain.apply(Shrinker.shrink(trials, found));
            });
  }
}
