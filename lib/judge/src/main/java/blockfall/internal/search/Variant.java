package blockfall.internal.search;

import java.util.function.Function;

/** One reading of a known mistake, as a program that makes it. */
public record Variant<I>(Mistake mistake, Function<I, String> play) {
  /** The answer of a program that never ends. */
  public static final String HANGS = "hangs";

  /** The answer of a program that runs off its array, and so may crash or print anything. */
  public static final String ANYTHING = "anything";

  /** Returns what a program with this mistake answers. */
  public String answer(I input) {
    return play.apply(input);
  }

  /** Tells whether a program that gives that answer could have done what was seen. */
  static boolean allows(String answer, Attempt attempt) {
    return answer.equals(ANYTHING)
        || switch (attempt.outcome()) {
          case PASSED, WRONG_ANSWER -> answer.equals(attempt.answer());
          case TIME_OUT -> answer.equals(HANGS);
          default -> false;
        };
  }
}
