package blockfall.internal.search;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.task.Seeded;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The mistake behind a failure, named only on good evidence. A variant must agree with the program
 * on every input tried, among them several where it disagrees with the right answer, and no variant
 * of another mistake may be left standing.
 */
public final class Diagnosis {
  private static final int TELLING = 8;
  private static final int OTHERS = 20;
  private static final int POOL = 200;

  private Diagnosis() {}

  /** Returns the one mistake that fits, if there is one. */
  public static <I> Optional<Mistake> of(
      Judge<I> judge, Catalogue<I> catalogue, Trials<I> trials, Failure<I> failure) {
    Outcome outcome = failure.attempt().outcome();
    return variant(judge, catalogue, trials, failure.input())
        .map(Variant::mistake)
        .or(
            () ->
                outcome == Outcome.WRONG_ANSWER || outcome == Outcome.CRASH
                    ? catalogue.otherMistake(trials, failure.input())
                    : Optional.empty());
  }

  private static <I> Optional<Variant<I>> variant(
      Judge<I> judge, Catalogue<I> catalogue, Trials<I> trials, I failing) {
    List<Variant<I>> standing = new ArrayList<>();
    List<Variant<I>> shown = new ArrayList<>();
    for (Variant<I> variant : catalogue.variants()) {
      boolean settled = shown.stream().anyMatch(other -> other.mistake().equals(variant.mistake()));
      if (settled
          || !Variant.allows(variant.answer(failing), requireNonNull(trials.seen().get(failing)))
          || !fits(variant, trials)
          || trials.isStuck()) {
        continue;
      }
      Map<I, String> probes = probes(judge, catalogue, variant, failing, trials.seed);
      if (trials.confirm(
          List.copyOf(probes.keySet()),
          input -> Variant.HANGS.equals(probes.get(input)),
          (input, attempt) -> Variant.allows(requireNonNull(probes.get(input)), attempt))) {
        standing.add(variant);
        if (probes.entrySet().stream()
                .filter(probe -> !probe.getValue().equals(judge.answer(probe.getKey())))
                .count()
            >= TELLING) {
          shown.add(variant);
        }
      }
    }
    standing.removeIf(variant -> !fits(variant, trials)); // later probes count against it too
    shown.retainAll(standing);
    return standing.stream().map(Variant::mistake).distinct().count() == 1
        ? shown.stream().findFirst()
        : Optional.empty();
  }

  private static <I> boolean fits(Variant<I> variant, Trials<I> trials) {
    return trials.seen().entrySet().stream()
        .allMatch(seen -> Variant.allows(variant.answer(seen.getKey()), seen.getValue()));
  }

  /**
   * Picks inputs that show the variant's mistake, and then inputs of every size, on which a second
   * fault, or another fault with the same first symptom, would give itself away. Each comes with
   * the variant's answer.
   */
  private static <I> Map<I, String> probes(
      Judge<I> judge, Catalogue<I> catalogue, Variant<I> variant, I failing, long seed) {
    Map<I, String> probes = new LinkedHashMap<>();
    for (int i = 0; i < 2 * POOL && probes.size() < TELLING; i++) {
      Require.notInterrupted();
      RandomGenerator random = new Seeded(seed, -1L - i);
      I input =
          i < POOL ? judge.random(random, 0.1 + 0.6 * i / POOL) : catalogue.near(failing, random);
      String answer = variant.answer(input);
      if (!answer.equals(Variant.ANYTHING) && !answer.equals(judge.answer(input))) {
        probes.put(input, answer);
      }
    }
    Stream<I> growing =
        IntStream.rangeClosed(1, OTHERS)
            .mapToObj(i -> judge.random(new Seeded(~seed, i), 0.3 + 0.7 * i / OTHERS));
    for (I input : Stream.concat(growing, judge.chosen().stream()).toList()) {
      String answer = variant.answer(input);
      if (!answer.equals(Variant.ANYTHING) && !answer.equals(Variant.HANGS)) {
        probes.put(input, answer);
      }
    }
    return probes;
  }
}
