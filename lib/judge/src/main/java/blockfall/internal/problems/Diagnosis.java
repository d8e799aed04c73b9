package blockfall.internal.problems;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Seeded;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The mistake behind a failure, named only on good evidence. One of its readings must agree with
 * the program on every input tried, among them several where it disagrees with the right answer,
 * and no reading of another mistake may be left standing.
 */
public record Diagnosis<I>(Judge<I> judge, Trials<I> trials, I failing) {
  private static final int TELLING = 8;
  private static final int OTHERS = 20;
  private static final int POOL = 200;

  /** A reading that has foreseen every answer, and whether enough of those were wrong. */
  private record Standing<I>(Mistake<I> mistake, Function<I, String> reading, boolean shown) {}

  /** Returns the one mistake that fits, if there is one. */
  public Optional<Mistake<I>> mistake() {
    List<Standing<I>> standing = new ArrayList<>();
    for (Mistake<I> mistake : judge.mistakes()) {
      for (Function<I, String> reading : mistake.readings()) {
        if (standing.stream().noneMatch(one -> one.shown && one.mistake.equals(mistake))) {
          test(mistake, reading).ifPresent(standing::add);
        }
      }
    }
    standing.removeIf(one -> !fits(one.reading)); // later probes count against it too
    if (standing.stream().map(Standing::mistake).distinct().count() == 1
        && standing.stream().anyMatch(Standing::shown)) {
      return Optional.of(standing.get(0).mistake);
    }
    Outcome outcome = requireNonNull(trials.seen.get(failing)).outcome();
    return outcome == Outcome.WRONG_ANSWER || outcome == Outcome.CRASH
        ? judge.otherMistake(trials, failing)
        : Optional.empty();
  }

  private Optional<Standing<I>> test(Mistake<I> mistake, Function<I, String> reading) {
    Attempt failed = requireNonNull(trials.seen.get(failing));
    if (!allows(reading.apply(failing), failed) || !fits(reading) || trials.stuck) {
      return Optional.empty();
    }
    Map<I, String> probes = probes(reading);
    boolean foreseen =
        trials.confirm(
            List.copyOf(probes.keySet()),
            input -> Mistake.HANGS.equals(probes.get(input)),
            (input, attempt) -> allows(requireNonNull(probes.get(input)), attempt));
    if (!foreseen) {
      return Optional.empty();
    }
    probes.entrySet().removeIf(probe -> probe.getValue().equals(judge.answer(probe.getKey())));
    return Optional.of(new Standing<>(mistake, reading, probes.size() >= TELLING));
  }

  private boolean fits(Function<I, String> reading) {
    return trials.seen.entrySet().stream()
        .allMatch(seen -> allows(reading.apply(seen.getKey()), seen.getValue()));
  }

  /** Tells whether a program that gives that answer could have done what was seen. */
  private static boolean allows(String answer, Attempt attempt) {
    return answer.equals(Mistake.ANYTHING)
        || switch (attempt.outcome()) {
          case PASSED, WRONG_ANSWER -> answer.equals(attempt.answer());
          case TIME_OUT -> answer.equals(Mistake.HANGS);
          default -> false;
        };
  }

  /**
   * Picks inputs that show the mistake, and then inputs of every size, on which a second fault, or
   * another fault with the same first symptom, would give itself away. Each comes with the
   * reading's answer.
   */
  private Map<I, String> probes(Function<I, String> reading) {
    Map<I, String> probes = new LinkedHashMap<>();
    for (int i = 0; i < 2 * POOL && probes.size() < TELLING; i++) {
      Require.notInterrupted();
      RandomGenerator random = new Seeded(trials.seed, -1L - i);
      I input = i < POOL ? judge.random(random, 0.1 + 0.6 * i / POOL) : judge.near(failing, random);
      String answer = reading.apply(input);
      if (!answer.equals(Mistake.ANYTHING) && !answer.equals(judge.answer(input))) {
        probes.put(input, answer);
      }
    }
    Stream<I> growing =
        IntStream.rangeClosed(1, OTHERS)
            .mapToObj(i -> judge.random(new Seeded(~trials.seed, i), 0.3 + 0.7 * i / OTHERS));
    for (I input : Stream.concat(growing, judge.chosen().stream()).toList()) {
      String answer = reading.apply(input);
      if (!answer.equals(Mistake.ANYTHING) && !answer.equals(Mistake.HANGS)) {
        probes.put(input, answer);
      }
    }
    return probes;
  }
}
