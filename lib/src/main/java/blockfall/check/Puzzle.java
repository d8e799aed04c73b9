package blockfall.check;

import blockfall.grid.Trace;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** What the checker needs to know about one judge problem, beyond its inputs. */
interface Puzzle<I> extends Cases<I> {
  /** Returns the input in the judge's format. */
  String text(I input);

  /** Returns the right answer, a number to a line. */
  String answer(I input);

  /** Says how large an input is, as in "3 blocks". */
  String size(I input);

  /** Returns the official samples. */
  List<I> samples();

  /** Returns the right run, step by step. */
  Trace<?> trace(I input);

  /** Returns "block" or "round". */
  String turnName();

  /** Says where a program must have gone wrong, judging by its answer to a shrunk input alone. */
  Clue clue(I input, Attempt attempt, boolean smallest);

  /** Returns the known mistakes as wrong versions of the rules, the most usual reading first. */
  List<Variant<I>> variants();

  /** Returns the run that the variants are compared with. */
  Variant.Run rightRun(I input);

  /** Returns an input that is likely to touch the same corner of the rules. */
  I near(I input, RandomGenerator random);

  /** Looks for a mistake that has too many readings to be written as variants. */
  default Optional<Mistake> otherMistake(Hunt<I> hunt, I failing, long seed) {
    return Optional.empty();
  }

  /** A turn to look at, from 1, and the reason. */
  record Clue(int turn, String reason) {}
}
