package blockfall.internal.run;

/** The check cannot start, which says nothing about whether the solution is right. */
public final class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String headline;
  private final String details;

  /** Makes one with no details. */
  public CannotRun(String headline) {
    this(headline, "");
  }

  /** Makes one. */
  public CannotRun(String headline, String details) {
    super(headline);
    this.headline = headline;
    this.details = details;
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
