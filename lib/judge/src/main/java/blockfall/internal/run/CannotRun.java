package blockfall.internal.run;

/** The check cannot start, which says nothing about whether the solution is right. */
public final class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String headline;
  private final String details;
  private final boolean rejection;

  /** Makes one with no details. */
  public CannotRun(String headline) {
    this(headline, "");
  }

  /** Makes one. */
  public CannotRun(String headline, String details) {
    this(headline, details, false);
  }

  private CannotRun(String headline, String details, boolean rejection) {
    super(headline);
    this.headline = headline;
    this.details = details;
    this.rejection = rejection;
  }

  /** Makes one whose cause is in the program's own text, so that no judge would run it. */
  public static CannotRun rejection(String headline, String details) {
    return new CannotRun(headline, details, true);
  }

  /** Tells whether the cause is in the program's own text. */
  public boolean isRejection() {
    return rejection;
  }

  /** Returns the cause in one line. */
  public String headline() {
    return headline;
  }

  /** Returns a compiler's own words, if there are any. */
  public String details() {
    return details;
  }
}
