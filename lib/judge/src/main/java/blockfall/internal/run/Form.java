package blockfall.internal.run;

/** The two ways in which a judge runs a solution. */
public enum Form {
  /** It reads the input and prints the answer. */
  PROGRAM,
  /**
   * Its {@code solution(m, n, board)} is called. The command takes a file to write the value to.
   */
  FUNCTION
}
