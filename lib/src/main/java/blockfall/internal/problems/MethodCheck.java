package blockfall.internal.problems;

import blockfall.internal.kernel.LiveNotebook;
import blockfall.internal.record.Window;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.report.StaleReport;
import blockfall.internal.run.Run;
import blockfall.internal.search.Failure;
import blockfall.internal.search.FailureSearch;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Shrinker;
import blockfall.internal.search.Trials;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** What the check of any method in this JVM does, be it an exercise or a whole solution. */
public final class MethodCheck {
  private static final Duration TIME_TO_RECORD = Duration.ofSeconds(5);

  private MethodCheck() {}

  /** Searches and shrinks, with the endings that only a method can have. Empty if all pass. */
  public static <I> Optional<Report> firstFailure(
      Trials<I> trials, long seed, int cases, Function<Failure<I>, Report> explain) {
    return staleCode()
        .or(
            () ->
                FailureSearch.first(trials, seed, cases)
                    .map(
                        found -> {
                          if (found.attempt().outcome() == Outcome.NOT_ATTEMPTED) {
                            return Report.notAttempted();
                          }
                          return trials.keepsState(found)
                              ? Report.keepsState()
                              : explain.apply(Shrinker.shrink(trials, found));
                        }));
  }

  /** Refuses to judge a version that the learner has since tried to replace. */
  public static Optional<Report> staleCode() {
    return LiveNotebook.current().flatMap(LiveNotebook::staleCode).map(StaleReport::of);
  }

  /** Runs a failed case once more, line by line, if this is a notebook. */
  public static Inspection inspect(Run failed, Consumer<Duration> again) {
    return LiveNotebook.current()
        .map(
            notebook ->
                new Inspection(
                    notebook.sources(),
                    failed.isStuck()
                        ? Optional.empty()
                        : Optional.of(
                            notebook.record(Window.WHOLE, () -> again.accept(TIME_TO_RECORD)))))
        .orElse(Inspection.NONE);
  }

  /** Returns what can be known without running anything again. */
  public static Inspection sourcesOnly() {
    return LiveNotebook.current()
        .map(notebook -> new Inspection(notebook.sources(), Optional.empty()))
        .orElse(Inspection.NONE);
  }
}
