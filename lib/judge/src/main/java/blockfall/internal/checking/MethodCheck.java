package blockfall.internal.checking;

import blockfall.internal.mend.Mend;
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
import java.util.Optional;
import java.util.function.Function;

/**
 * What the check of any method in this JVM does, be it an exercise or a whole solution.
 *
 * @param calls works out what is right for an input, and returns the call of the learner's code
 */
public record MethodCheck<I>(Function<I, Function<Duration, Attempt>> calls)
    implements Trials.Subject<I> {
  private static final Duration TIME_TO_RECORD = Duration.ofSeconds(5);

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

  /** Looks for a mend, if this is a notebook. */
  public Optional<Mend> mend(Trials<I> trials, Failure<I> failure, Inspection inside) {
    return Host.current().flatMap(notebook -> notebook.mend(this, trials, failure.input(), inside));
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
