package blockfall.check;

import static java.util.Objects.requireNonNull;

import blockfall.check.Verdict.Status;
import blockfall.internal.InOrder;
import blockfall.internal.Progress;
import blockfall.internal.Seeded;
import blockfall.internal.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Tries inputs until one fails, and then shrinks it. Exercises and whole solutions share it.
 *
 * <p>Inputs may run side by side, but results are taken in order, so a seed always finds the same
 * failure and shrinks it the same way.
 */
final class Hunt<I> {
  /** Runs the code under test on one input. */
  interface Trial<I> {
    Attempt run(I input, Duration limit);
  }

  /** A failing input, and whether shrinking went on until nothing more could be taken away. */
  record Failure<I>(I input, Attempt attempt, int caseNumber, boolean smallest) {}

  private record Run<I>(I input, Attempt attempt, long nanos) {}

  private static final Duration SHRINKING = Duration.ofSeconds(15);
  private static final Duration SHRINKING_TIME_OUTS = Duration.ofSeconds(4);

  private final Cases<I> cases;
  private final Trial<I> trial;
  private final Function<I, Duration> limit;
  private final int threads;
  private final Map<I, Attempt> seen = new LinkedHashMap<>();
  private long slowestPass;
  private boolean stuck;

  Hunt(Cases<I> cases, Trial<I> trial, Function<I, Duration> limit, int threads) {
    this.cases = cases;
    this.trial = trial;
    this.limit = limit;
    this.threads = threads;
  }

  /** Returns the input with that number: the chosen ones, and then random ones that grow. */
  static <I> I input(Cases<I> cases, List<I> chosen, long seed, int number, int count) {
    return number < chosen.size()
        ? chosen.get(number)
        : cases.random(
            new Seeded(seed, number), (number - chosen.size() + 1.0) / (count - chosen.size()));
  }

  /** Returns the first of so many inputs that fails, as it was found. */
  Optional<Failure<I>> search(long seed, int count) {
    List<I> chosen = cases.chosen();
    int[] done = {0};
    try (Progress progress = new Progress("Trying " + Words.count(count, "case"))) {
      return first(
              count,
              number -> input(cases, chosen, seed, number, count),
              limit,
              (input, attempt) -> {
                progress.at(++done[0], count);
                return !attempt.passed();
              })
          .map(run -> new Failure<>(run.input(), run.attempt(), done[0], false));
    }
  }

  /** Keeps any smaller input that fails in the same way, until none does or time is up. */
  Failure<I> shrink(Failure<I> found) {
    Status status = found.attempt().status();
    long budget = (status == Status.TIME_OUT ? SHRINKING_TIME_OUTS : SHRINKING).toNanos();
    long start = System.nanoTime();
    I best = found.input();
    Attempt bestAttempt = found.attempt();
    boolean smallest = false;
    int[] position = {0};
    try (Progress progress = new Progress("Shrinking the failure")) {
      while (!smallest && !stuck && System.nanoTime() - start < budget) {
        List<Supplier<I>> smaller = cases.smaller(best);
        // Go on from the cut that last worked, and then round to those before it.
        int from = position[0];
        Optional<Run<I>> run =
            first(
                smaller.size(),
                i -> smaller.get((from + i) % smaller.size()).get(),
                status == Status.TIME_OUT ? this::briefLimit : limit,
                (input, attempt) -> {
                  progress.at(System.nanoTime() - start, budget);
                  boolean stop = attempt.status() == status || System.nanoTime() - start >= budget;
                  position[0] = (position[0] + (stop ? 0 : 1)) % smaller.size();
                  return stop;
                });
        smallest = run.isEmpty();
        if (run.isPresent() && run.get().attempt().status() == status) {
          best = run.get().input();
          bestAttempt = run.get().attempt();
        }
      }
    }
    if (status == Status.TIME_OUT && !stuck && !best.equals(found.input())) {
      bestAttempt = runAgain(best); // with the full time, so that slow is not taken for endless
    }
    return bestAttempt.status() == status
        ? new Failure<>(best, bestAttempt, found.caseNumber(), smallest)
        : found;
  }

  /** Tries the inputs for as long as each attempt is the one foreseen, and tells if all were. */
  boolean confirm(List<I> inputs, Predicate<I> shouldHang, BiPredicate<I, Attempt> foreseen) {
    try (Progress progress = new Progress("Testing a suspicion")) {
      return first(
              inputs.size(),
              inputs::get,
              input -> shouldHang.test(input) ? briefLimit(input) : limit.apply(input),
              (input, attempt) -> {
                progress.at(inputs.indexOf(input), inputs.size());
                return !foreseen.test(input, attempt);
              })
          .isEmpty();
    }
  }

  /** Tells whether the code answers an input differently when it is asked a second time. */
  boolean remembers(Failure<I> failure) {
    if (failure.attempt().status() == Status.TIME_OUT) {
      return false;
    }
    return List.copyOf(seen.keySet()).stream()
        .filter(input -> cases.bulk(input) < 0.1)
        .limit(10)
        .anyMatch(
            input -> {
              Attempt first = requireNonNull(seen.get(input));
              Attempt second = runAgain(input);
              return first.status() != second.status() || !first.answer().equals(second.answer());
            });
  }

  /** Returns every input tried so far, with what the code did. */
  Map<I, Attempt> seen() {
    return Collections.unmodifiableMap(seen);
  }

  boolean isStuck() {
    return stuck;
  }

  private Attempt runAgain(I input) {
    Attempt attempt = trial.run(input, limit.apply(input));
    stuck |= attempt.stuck();
    return attempt;
  }

  /**
   * A small input that takes several times longer than any that passed is not worth waiting for.
   */
  private Duration briefLimit(I input) {
    Duration full = limit.apply(input);
    Duration brief = Duration.ofMillis(slowestPass == 0 ? 1000 : 200).plusNanos(3 * slowestPass);
    return cases.bulk(input) < 0.1 && brief.compareTo(full) < 0 ? brief : full;
  }

  private Optional<Run<I>> first(
      int count,
      IntFunction<I> inputs,
      Function<I, Duration> limits,
      BiPredicate<I, Attempt> stop) {
    Map<I, Attempt> known = Map.copyOf(seen);
    List<Run<I>> last = new ArrayList<>();
    InOrder.run(
        count,
        threads,
        threads == 1 ? 1 : 2 * threads,
        number -> {
          I input = inputs.apply(number);
          long start = System.nanoTime();
          Attempt attempt =
              known.containsKey(input) ? known.get(input) : trial.run(input, limits.apply(input));
          return new Run<>(input, attempt, System.nanoTime() - start);
        },
        run -> {
          seen.put(run.input(), run.attempt());
          stuck |= run.attempt().stuck();
          if (run.attempt().passed() && cases.bulk(run.input()) < 0.1) {
            slowestPass = Math.max(slowestPass, run.nanos());
          }
          if (stop.test(run.input(), run.attempt()) || stuck) {
            last.add(run);
          }
          return last.isEmpty();
        });
    return last.stream().findFirst();
  }
}
