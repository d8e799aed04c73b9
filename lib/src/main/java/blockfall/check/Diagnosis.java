package blockfall.check;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.Seeded;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Names the mistake behind a failure, but only on good evidence. A variant must agree with the
 * program on every input tried, among them several where it disagrees with the right answer, and no
 * variant of another mistake may be left standing.
 */
final class Diagnosis {
  private static final int TELLING = 8;
  private static final int OTHERS = 20;
  private static final int POOL = 200;

  private Diagnosis() {}

  static <I> Optional<Variant<I>> of(Puzzle<I> puzzle, Hunt<I> hunt, I failing, long seed) {
    List<Variant<I>> standing = new ArrayList<>();
    List<Variant<I>> shown = new ArrayList<>();
    for (Variant<I> variant : puzzle.variants()) {
      boolean settled = shown.stream().anyMatch(other -> other.mistake() == variant.mistake());
      if (settled
          || !variant.allows(failing, requireNonNull(hunt.seen().get(failing)))
          || !fits(variant, hunt)
          || hunt.isStuck()) {
        continue;
      }
      List<I> probes = probes(puzzle, variant, failing, seed);
      if (hunt.confirm(
          probes, input -> variant.answer(input).equals(Variant.HANGS), variant::allows)) {
        standing.add(variant);
        if (probes.stream()
                .filter(input -> !variant.answer(input).equals(puzzle.answer(input)))
                .count()
            >= TELLING) {
          shown.add(variant);
        }
      }
    }
    standing.removeIf(
        variant -> !fits(variant, hunt)); // later probes count against earlier suspects
    shown.retainAll(standing);
    return standing.stream().map(Variant::mistake).distinct().count() == 1
        ? shown.stream().findFirst()
        : Optional.empty();
  }

  private static <I> boolean fits(Variant<I> variant, Hunt<I> hunt) {
    return hunt.seen().entrySet().stream()
        .allMatch(seen -> variant.allows(seen.getKey(), seen.getValue()));
  }

  /**
   * Picks inputs that show the variant's mistake, and then inputs of every size, on which a second
   * fault, or another fault with the same first symptom, would give itself away.
   */
  private static <I> List<I> probes(Puzzle<I> puzzle, Variant<I> variant, I failing, long seed) {
    Set<I> probes = new LinkedHashSet<>();
    for (int i = 0; i < 2 * POOL && probes.size() < TELLING; i++) {
      Require.notInterrupted();
      RandomGenerator random = new Seeded(seed, -1L - i);
      I input =
          i < POOL ? puzzle.random(random, 0.1 + 0.6 * i / POOL) : puzzle.near(failing, random);
      String answer = variant.answer(input);
      if (!answer.equals(Variant.ANYTHING) && !answer.equals(puzzle.answer(input))) {
        probes.add(input);
      }
    }
    Stream<I> growing =
        IntStream.rangeClosed(1, OTHERS)
            .mapToObj(i -> puzzle.random(new Seeded(~seed, i), 0.3 + 0.7 * i / OTHERS));
    Stream.concat(growing, puzzle.chosen().stream())
        .filter(input -> !Set.of(Variant.ANYTHING, Variant.HANGS).contains(variant.answer(input)))
        .forEach(probes::add);
    return List.copyOf(probes);
  }
}
