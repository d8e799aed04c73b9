package blockfall.internal.lessons;

import blockfall.internal.search.Cases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Lists of small whole numbers, for the exercises that take no board. Each has a least value. */
record NumberCases(List<Integer> least, List<Integer> most) implements Cases<List<Integer>> {
  static NumberCases of(int count, int least, int most) {
    return new NumberCases(Collections.nCopies(count, least), Collections.nCopies(count, most));
  }

  @Override
  public List<List<Integer>> chosen() {
    return List.of(least, most);
  }

  @Override
  public List<Integer> random(RandomGenerator random, double growth) {
    return IntStream.range(0, least.size())
        .mapToObj(i -> random.nextInt(least.get(i), most.get(i) + 1))
        .toList();
  }

  @Override
  public List<Supplier<List<Integer>>> smaller(List<Integer> numbers) {
    List<Supplier<List<Integer>>> smaller = new ArrayList<>();
    for (int i = 0; i < numbers.size(); i++) {
      for (int cut = numbers.get(i) - least.get(i); cut > 0; cut /= 2) {
        List<Integer> lower = new ArrayList<>(numbers);
        lower.set(i, numbers.get(i) - cut);
        smaller.add(() -> lower);
      }
    }
    return smaller;
  }

  @Override
  public double bulk(List<Integer> numbers) {
    return 0;
  }
}
