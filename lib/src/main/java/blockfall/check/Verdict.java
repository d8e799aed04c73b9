package blockfall.check;

import static java.util.stream.Collectors.joining;

import blockfall.internal.report.Part;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

  private final Status status;
  private final String headline;
  private final List<Part> parts;
  private final @Nullable String input;
  private final @Nullable Mistake mistake;

  Verdict(Status status, String headline, List<Part> parts) {
    this(status, headline, parts, null, null);
  }

  Verdict(
      Status status,
      String headline,
      List<Part> parts,
      @Nullable String input,
      @Nullable Mistake mistake) {
    this.status = status;
    this.headline = headline;
    this.parts = List.copyOf(parts);
    this.input = input;
    this.mistake = mistake;
  }

  static Verdict notAttempted() {
    return new Verdict(
        Status.NOT_ATTEMPTED,
        "This exercise is not attempted yet",
        List.of(
            new Part.Text(
                "",
                "Replace the line with todo(), run that cell without an error, and then run this"
                    + " one.")));
  }

  /** Returns how the check ended. */
  public Status status() {
    return status;
  }

  /** Returns the verdict in one line. */
  public String headline() {
    return headline;
  }

  /** Returns the shrunk input in the judge's format, if a whole solution failed. */
  public Optional<String> input() {
    return Optional.ofNullable(input);
  }

  /** Returns the known mistake that the solution's answers fit, if exactly one does. */
  public Optional<String> mistake() {
    return Optional.ofNullable(mistake).map(Mistake::description);
  }

  /**
   * Returns the explanation for the view to draw. Its type is internal, so this is not promised.
   */
  public List<Part> parts() {
    return parts;
  }

  /** Returns the whole explanation, with boards as text. */
  @Override
  public String toString() {
    return headline + parts.stream().map(part -> "\n\n" + part).collect(joining());
  }
}
