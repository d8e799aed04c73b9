package blockfall.internal.search;

/** How a check, or one case of it, ended. {@code Verdict.Status} has the same names. */
public enum Outcome {
  PASSED,
  NOT_ATTEMPTED,
  WRONG_ANSWER,
  CRASH,
  TIME_OUT,
  STRAY_OUTPUT,
  NOT_RUN
}
