package blockfall.check;

import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.search.Mistake;
import java.util.List;
import java.util.Optional;

/** What a check found, and why. As the last expression of a cell it draws its explanation. */
public final class Verdict {
  /** How a check ended. */
  public enum Status {
    /** No difference was found, which is no proof that there is none. */
    PASSED,
    /** The code still calls {@link Exercises#todo}. */
    NOT_ATTEMPTED,
    /** An answer differs from the right one. */
    WRONG_ANSWER,
    /** An exception, or an exit code other than 0. */
    CRASH,
    /** No answer in the time allowed. */
    TIME_OUT,
    /** The output holds more than the answer, or holds it in the wrong form. */
    STRAY_OUTPUT,
    /** The check could not run: a compile error, a missing compiler or a missing file. */
    NOT_RUN
  }

  private final Report report;

  Verdict(Report report) {
    this.report = report;
  }

  /** Returns how the check ended. */
  public Status status() {
    return Status.valueOf(report.outcome().name());
  }

  /** Returns the verdict in one line. */
  public String headline() {
    return report.headline();
  }

  /** Returns the shrunk input in the judge's format, if a whole solution failed. */
  public Optional<String> input() {
    return report.input();
  }

  /** Returns the known mistake that the solution's answers fit, if exactly one does. */
  public Optional<String> mistake() {
    return report.mistake().map(Mistake::description);
  }

  /**
   * Returns the explanation for the view to draw. Its type is internal, so this is not promised.
   */
  public List<Part> parts() {
    return report.parts();
  }

  /** Returns the whole explanation, with boards as text. */
  @Override
  public String toString() {
    return report.toString();
  }
}
