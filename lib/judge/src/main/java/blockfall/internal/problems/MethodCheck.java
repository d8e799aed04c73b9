package blockfall.internal.problems;

import blockfall.internal.record.SourceMap;
import blockfall.internal.record.Window;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Recorded;
import blockfall.internal.run.Run;
import blockfall.internal.search.Failure;
import blockfall.internal.search.FailureSearch;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Shrinker;
import blockfall.internal.search.Trials;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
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
                          if (found.attempt().run().ending() instanceof Ending.ReachedTodo todo) {
                            return Report.notAttempted(todo);
                          }
                          if (isGrading()) {
                            Outcome outcome = found.attempt().outcome();
                            return new Report(outcome, RunReport.name(outcome), List.of());
                          }
                          return trials.keepsState(found)
                              ? Report.keepsState()
                              : explain.apply(Shrinker.shrink(trials, found));
                        }));
  }

  /** Only the outcome is wanted. Outside a notebook, a system property says so. */
  private static boolean isGrading() {
    return Host.current().map(Host::isGrading).orElse(Boolean.getBoolean("blockfall.marks"));
  }

  /** Refuses to judge a version that the learner has since tried to replace. */
  public static Optional<Report> staleCode() {
    return Host.current().flatMap(Host::staleCode);
  }

  /** Runs code once more, line by line, if this is a notebook and the failed run has stopped. */
  public static Optional<Recorded> record(Window window, Run failed, Function<Duration, Run> code) {
    return Host.current()
        .filter(notebook -> !failed.isStuck())
        .map(notebook -> notebook.record(window, () -> code.apply(TIME_TO_RECORD)));
  }

  /** Returns the way from stack frames to the lines of the notebook, if this is one. */
  public static SourceMap sources() {
    return Host.current().map(Host::sources).orElse(Inspection.NONE.sources());
  }
}
