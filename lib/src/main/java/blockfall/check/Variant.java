package blockfall.check;

import blockfall.grid.Grid;
import java.util.List;
import java.util.function.Function;

/** One reading of a known mistake, as a program that makes it. */
record Variant<I>(Mistake mistake, Function<I, Run> play) {
  /** The answer of a program that never ends. */
  static final String HANGS = "hangs";

  /** The answer of a program that runs off its array, and so may crash or print anything. */
  static final String ANYTHING = "anything";

  /** The boards, without their dominoes' joints, and the score after one turn or round. */
  record Moment(List<Grid> boards, int score) {}

  record Run(String answer, List<Moment> moments) {}

  String answer(I input) {
    return play.apply(input).answer();
  }

  /** Tells whether a program with this mistake could have done what was seen. */
  boolean allows(I input, Attempt attempt) {
    String answer = answer(input);
    return answer.equals(ANYTHING)
        || switch (attempt.status()) {
          case PASSED, WRONG_ANSWER -> answer.equals(attempt.answer());
          case TIME_OUT -> answer.equals(HANGS);
          default -> false;
        };
  }
}
