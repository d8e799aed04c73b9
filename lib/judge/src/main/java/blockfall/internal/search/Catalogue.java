package blockfall.internal.search;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A problem's known mistakes, as wrong versions of its rules. */
public interface Catalogue<I> {
  /** Returns the variants, the most usual reading of each mistake first. */
  List<Variant<I>> variants();

  /** Returns an input that is likely to touch the same corner of the rules. */
  I near(I input, RandomGenerator random);

  /** Looks for a mistake that has too many readings to be written as variants. */
  default Optional<Mistake> otherMistake(Trials<I> trials, I failing) {
    return Optional.empty();
  }
}
