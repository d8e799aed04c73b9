package blockfall.internal.search;

/** How a check, or one case of it, ended. */
public enum Outcome {
  /** No difference was found, which is no proof that there is none. */
  PASSED,
  /** The code still calls {@code todo()}. */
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
