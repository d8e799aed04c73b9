package blockfall.check;

import blockfall.internal.report.Report;
import blockfall.internal.search.Outcome;
import java.util.Optional;

/** What a check found, and why. As the last expression of a cell it draws its explanation. */
public final class Verdict {
  private final Report report;

  Verdict(Report report) {
    this.report = report;
  }

  /** Returns how the check ended. */
  public Outcome status() {
    return report.outcome;
  }

  /** Returns the verdict in one line. */
  public String headline() {
    return report.headline;
  }

  /** Returns the shrunk input in the judge's format, if a whole solution failed. */
  public Optional<String> input() {
    return report.input;
  }

  /** Returns the known mistake that the solution's answers fit, if exactly one does. */
  public Optional<String> mistake() {
    return report.mistake;
  }

  /** Returns the small edit with which the code passes the whole check, if one was found. */
  public Optional<String> edit() {
    return report.edit;
  }

  /** Returns what the view draws. Its type is internal, so this is not promised. */
  public Report report() {
    return report;
  }

  /** Returns the whole explanation, with boards as text. */
  @Override
  public String toString() {
    return report.toString();
  }
}
