package blockfall.internal.search;

/** A mistake that learners really make. */
public interface Mistake {
  /** Returns the name of the notebook that covers it. */
  String lesson();

  /** Says what goes wrong. */
  String description();
}
