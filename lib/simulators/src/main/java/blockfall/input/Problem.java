package blockfall.input;

import blockfall.grid.Gravity;
import blockfall.internal.Require;
import blockfall.internal.Words;

/** The three judge problems. */
public enum Problem {
  /** Baekjoon 20061, Monominodomino 2, where whole lines shift. */
  MONOMINO(20061, Gravity.LINES),
  /** Baekjoon 19235, Monominodomino, where pieces fall. */
  FALLING(19235, Gravity.PIECES),
  /** Programmers 17679, Friends 4 Block. */
  FRIENDS(17679, Gravity.TILES);

  private final int number;
  private final Gravity gravity;

  Problem(int number, Gravity gravity) {
    this.number = number;
    this.gravity = gravity;
  }

  /** Finds a problem by its number on the judge, or by its name in any case. */
  public static Problem parse(String name) {
    for (Problem problem : values()) {
      if (name.equalsIgnoreCase(problem.name()) || name.equals(Integer.toString(problem.number))) {
        return problem;
      }
    }
    String expected = "Expected 20061 or monomino, 19235 or falling, 17679 or friends.";
    throw Require.refusal("There is no problem %s. %s", Words.quote(name), expected);
  }

  /** Returns the problem's number on its judge. */
  public int number() {
    return number;
  }

  /** Returns how tiles fall in this problem. */
  public Gravity gravity() {
    return gravity;
  }
}
