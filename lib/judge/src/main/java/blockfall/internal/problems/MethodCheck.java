package blockfall.internal.problems;

import blockfall.internal.mend.Draft;
import blockfall.internal.mend.MendSearch;
import blockfall.internal.mend.Workshop;
import blockfall.internal.record.Listing;
import blockfall.internal.record.SourceLine;
import blockfall.internal.record.SourceMap;
import blockfall.internal.record.Window;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.MendReport;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Recorded;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Shrinker;
import blockfall.internal.search.Trials;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the check of any method in this JVM does, be it an exercise or a whole solution. */
public final class MethodCheck {
  private static final Duration TIME_TO_RECORD = Duration.ofSeconds(5);

  /** Edits of a cell run in the kernel, which is not confined, so such code is left alone. */
  private static final Pattern REACHES_OUT =
      Pattern.compile("File|Path|Process|Runtime|Socket|UR[LI]|save|writeCsv|forName");

  private MethodCheck() {}

  /** Searches and shrinks, with the endings that only a method can have. Empty if all pass. */
  public static <I> Optional<Report> firstFailure(
      Trials<I> trials, Function<Failure<I>, Report> explain) {
    return staleCode()
        .or(
            () ->
                trials
                    .firstFailure(trials.count)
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

  /**
   * Looks for a mend of the cells' code that a recording has seen, and returns the parts that tell
   * of it.
   *
   * @param calls works out what is right for an input, and returns the call of the learner's code
   */
  public static <I> List<Part> mend(
      Trials<I> trials,
      Failure<I> failure,
      Inspection inside,
      Function<I, Function<Duration, Attempt>> calls) {
    Set<Listing> ran =
        inside.recording().stream()
            .flatMap(run -> run.steps().stream())
            .map(step -> step.line().listing())
            .collect(Collectors.toSet());
    if (ran.isEmpty()
        || ran.stream().flatMap(one -> one.lines().stream()).anyMatch(REACHES_OUT.asPredicate())) {
      return List.of();
    }
    try (Draft draft = Host.current().orElseThrow().draft(ran)) {
      Workshop<I> workshop =
          (text, hasty) -> {
            Draft.Copy copy = draft.compile(text);
            return (edit, input, limit) -> {
              Function<Duration, Attempt> call = calls.apply(input);
              return copy.during(edit, () -> call.apply(limit));
            };
          };
      Set<SourceLine> suspects = inside.suspects().collect(Collectors.toSet());
      Set<Integer> numbers =
          IntStream.rangeClosed(1, (int) draft.text().lines().count())
              .filter(number -> suspects.contains(draft.line(number)))
              .boxed()
              .collect(Collectors.toSet());
      return MendSearch.find(trials, workshop, draft.text(), "java", failure.input(), numbers)
          .map(mend -> MendReport.of(mend, draft::line))
          .orElse(List.of());
    }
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
