package blockfall.internal.run;

/** What the placeholder of an exercise throws. */
public final class NotAttempted extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Makes one. */
  public NotAttempted() {
    super("This exercise is not attempted yet: it still calls todo().");
  }
}
