package blockfall.internal.problems;

import blockfall.internal.report.RightGame;
import blockfall.internal.search.Cases;
import blockfall.internal.search.Trials;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** All that it takes to check a whole solution: cases, their text, their answers and games. */
public interface Judge<I> extends Cases<I> {
  /** Returns the official samples. */
  List<I> samples();

  /** Returns the input in the judge's format. */
  String text(I input);

  /** Returns the right answer, a number to a line. */
  String answer(I input);

  /** Returns the right game on an input, or one that has no boards if that is not known. */
  RightGame play(I input);

  /**
   * Returns small inputs, with no symmetry, by which a program's boards can be recognised.
   *
   * @param passed inputs that the program has got right
   */
  List<I> plain(I failing, List<I> passed);

  /** Says how large an input is, as in "3 blocks". */
  String size(I input);

  /** Names the lines of an answer that has several. */
  default List<String> answerNames() {
    return List.of();
  }

  /** Tells whether a solution may be a {@code solution(m, n, board)}, and not only a program. */
  default boolean takesFunction() {
    return false;
  }

  /** Returns what the problem allows for one input, if that is known. */
  default Optional<Duration> timeLimit() {
    return Optional.empty();
  }

  /** Returns how many inputs can be made and answered in a few seconds. */
  default int mostCases() {
    return Integer.MAX_VALUE;
  }

  default List<Mistake<I>> mistakes() {
    return List.of();
  }

  /** Returns an input that is likely to touch the same corner of the rules. */
  default I near(I input, RandomGenerator random) {
    return input;
  }

  /** Looks for a mistake that has too many readings for all of them to be written down. */
  default Optional<Mistake<I>> otherMistake(Trials<I> trials, I failing) {
    return Optional.empty();
  }
}
