package blockfall.internal.search;

import blockfall.internal.task.Seeded;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** A family of inputs: some chosen, endless random ones, and ways to make any of them smaller. */
public interface Cases<I> {
  /** Returns the samples and then the corners, which are tried first. */
  List<I> chosen();

  /** Returns a random input, tiny when growth is 0 and the largest allowed when it is 1. */
  I random(RandomGenerator random, double growth);

  /** Returns one of so many inputs of a check: the chosen ones, and then random ones that grow. */
  default I numbered(List<I> chosen, long seed, int number, int count) {
    return number < chosen.size()
        ? chosen.get(number)
        : random(
            new Seeded(seed, number), (number - chosen.size() + 1.0) / (count - chosen.size()));
  }

  /** Returns legal inputs with something taken away or made plainer, the boldest cuts first. */
  List<Supplier<I>> smaller(I input);

  /** Returns how large an input is, as a share of the judge's largest. */
  double bulk(I input);
}
