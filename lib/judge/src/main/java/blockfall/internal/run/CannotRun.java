package blockfall.internal.run;

/** The check cannot start, which says nothing about whether the solution is right. */
public final class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final String headline;

  /** A compiler's own words, if there are any. */
  public final String details;

  /** Whether the cause is in the program's own text, so that no judge would run it. */
  public final boolean rejection;

  public CannotRun(String headline) {
    this(headline, "", false);
  }

  public CannotRun(String headline, String details, boolean rejection) {
    super(headline);
    this.headline = headline;
    this.details = details;
    this.rejection = rejection;
  }
}
