package blockfall.internal.checking;

import blockfall.internal.mend.Code;
import blockfall.internal.mend.Draft;
import blockfall.internal.mend.Mend;
import blockfall.internal.mend.MendSearch;
import blockfall.internal.mend.Workshop;
import blockfall.internal.record.Listing;
import blockfall.internal.record.Window;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Recorded;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Shrinker;
import blockfall.internal.search.Trials;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * What the check of any method in this JVM does, be it an exercise or a whole solution.
 *
 * @param calls works out what is right for an input, and returns the call of the learner's code
 */
public record MethodCheck<I>(Function<I, Function<Duration, Attempt>> calls)
    implements Trials.Subject<I> {
  private static final Duration TIME_TO_RECORD = Duration.ofSeconds(5);

  /** Edits of a cell run in the kernel, which is not confined, so such code is left alone. */
  private static final Pattern REACHES_OUT =
      Pattern.compile("File|Path|Process|Runtime|Socket|UR[LI]|save|writeCsv|forName");

  @Override
  public Attempt run(I input, Duration limit) {
    return calls.apply(input).apply(limit);
  }

  /** Searches and shrinks, with the endings that only a method can have. Empty if all pass. */
  public Optional<Report> firstFailure(Trials<I> trials, Function<Failure<I>, Report> explain) {
    return staleCode()
        .or(() -> trials.firstFailure(trials.count).map(found -> report(trials, found, explain)));
  }

  private Report report(Trials<I> trials, Failure<I> found, Function<Failure<I>, Report> explain) {
    Outcome outcome = found.attempt().outcome();
    if (found.attempt().run().ending() instanceof Ending.ReachedTodo todo) {
      return Report.notAttempted(todo);
    } else if (Host.current().map(Host::isGrading).orElse(Boolean.getBoolean("blockfall.marks"))) {
      return new Report(outcome, RunReport.name(outcome), Part.NONE);
    } else if (outcome != Outcome.TIME_OUT && trials.keepsState()) {
      String advice =
          "A variable outside your method keeps its value from one call to the next. Declare it"
              + " inside the method, or reset it at the start. (A whole program can also go to"
              + " source(...) or file(...), which start it afresh for every case.)";
      String headline = "The same input got two different answers";
      return new Report(Outcome.WRONG_ANSWER, headline, Part.say(advice));
    }
    return explain.apply(Shrinker.shrink(trials, found));
  }

  /** Looks for a mend of the cells' code that a recording has seen. */
  public Optional<Mend> mend(Trials<I> trials, Failure<I> failure, Inspection inside) {
    Set<Listing> ran = new HashSet<>();
    inside
        .recording()
        .ifPresent(run -> run.steps().forEach(step -> ran.add(step.line().listing())));
    if (ran.isEmpty()
        || ran.stream().anyMatch(one -> REACHES_OUT.matcher("" + one.lines()).find())) {
      return Optional.empty();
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
      Code code = new Code(draft.text(), "java", draft::line);
      return MendSearch.find(trials, workshop, code, failure.input(), inside.suspects());
    }
  }

  /** Runs an input line by line, if this is a notebook and the failed run has stopped. */
  public Optional<Recorded> record(Window window, Failure<I> failure, I input) {
    Function<Duration, Attempt> call = calls.apply(input);
    return Host.current()
        .filter(notebook -> !failure.attempt().run().isStuck())
        .map(notebook -> notebook.record(window, () -> call.apply(TIME_TO_RECORD).run()));
  }

  /** Refuses to judge a version that the learner has since tried to replace. */
  public static Optional<Report> staleCode() {
    return Host.current().flatMap(Host::staleCode);
  }

  /** Returns the way from stack frames to the lines of the notebook, if this is one. */
  public static Inspection inspection() {
    return Host.current().map(Host::sources).map(Inspection::new).orElse(Inspection.NONE);
  }
}
