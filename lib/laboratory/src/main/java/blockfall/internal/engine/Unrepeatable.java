package blockfall.internal.engine;

/** The refusal of someone's function that has given two answers to one question. */
public final class Unrepeatable {
  private Unrepeatable() {}

  /** Says what was seen, and then the usual causes. */
  public static IllegalArgumentException refusal(String whose, String evidence) {
    return new IllegalArgumentException(
        "Your "
            + whose
            + " does not depend on its arguments alone, so its results cannot be trusted. "
            + evidence
            + "\nExpected the same answer each time. Take chance only from a random argument, and"
            + " not from Math.random() or a Random of your own. Change no variable or array that"
            + " was declared outside the function.");
  }
}
