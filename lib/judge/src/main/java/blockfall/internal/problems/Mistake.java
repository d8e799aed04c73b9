package blockfall.internal.problems;

import java.util.List;
import java.util.function.Function;

/**
 * A mistake that learners really make.
 *
 * @param lesson the name of the notebook that covers it
 * @param readings programs that make it, the most usual first, each from an input to its answer
 */
public record Mistake<I>(String lesson, String description, List<Function<I, String>> readings) {
  /** The answer of a program that never ends. */
  public static final String HANGS = "hangs";

  /** The answer of a program that runs off its array, and so may crash or print anything. */
  public static final String ANYTHING = "anything";
}
