package blockfall.internal.search;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.InOrder;
import blockfall.internal.task.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * Tries someone's code on inputs, and remembers what it did with each.
 *
 * <p>Inputs may run side by side, but results are taken in order, so a seed always finds the same
 * failure and shrinks it the same way.
 */
public final class Trials<I> {
  /** Runs the code under test on one input. */
  public interface Subject<I> {
    Attempt run(I input, Duration limit);

    /** Does the same with no short cut, for a run that is to be timed or shown. */
    default Attempt runExactly(I input, Duration limit) {
      return run(input, limit);
    }
  }

  /** One input, what came of it, and how long that took. */
  private record Trial<I>(int index, I input, Attempt attempt, long nanos) {}

  private static final double SMALL = 0.1;

  public final Context context;
  public final Cases<I> cases;
  public final long seed;

  /** How many inputs the whole check has. */
  public final int count;

  /** Every input tried so far, with what the code did. */
  public final Map<I, Attempt> seen = new LinkedHashMap<>();

  /** Whether an earlier run could not be stopped, so that no more may start. */
  public boolean stuck;

  private final List<I> chosen;
  private final Subject<I> subject;
  private final Function<I, Duration> limit;
  private long slowestPass;

  /** Prepares to try inputs, on as many threads as the context has. */
  public Trials(
      Context context,
      Cases<I> cases,
      long seed,
      int count,
      Subject<I> subject,
      Function<I, Duration> limit) {
    this.context = context;
    this.cases = cases;
    this.seed = seed;
    this.count = count;
    this.chosen = cases.chosen();
    this.subject = subject;
    this.limit = limit;
  }

  /** Returns trials of other code, with the same inputs and limits. */
  public Trials<I> with(Subject<I> other) {
    return new Trials<>(context, cases, seed, count, other, limit);
  }

  /** Returns the check's input with that number: a chosen one, or else a random one. They grow. */
  public I input(int number) {
    return cases.numbered(chosen, seed, number, count);
  }

  /** Returns the first that fails, as it was found, among so many of the check's inputs. */
  public Optional<Failure<I>> firstFailure(int most) {
    String label = "Trying " + Words.count(most, "case");
    return counting(label, most, this::input, input -> false, (input, attempt) -> attempt.passed());
  }

  /** Tries the inputs for as long as each attempt is the one foreseen, and tells if all were. */
  public boolean confirm(List<I> inputs, Predicate<I> hangs, BiPredicate<I, Attempt> foreseen) {
    return counting("Testing a suspicion", inputs.size(), inputs::get, hangs, foreseen).isEmpty();
  }

  private Optional<Failure<I>> counting(
      String label,
      int most,
      IntFunction<I> inputs,
      Predicate<I> hangs,
      BiPredicate<I, Attempt> goOn) {
    int[] done = {0};
    try (Progress progress = context.progress(label)) {
      BiPredicate<I, Attempt> counted =
          (input, attempt) -> {
            progress.count(++done[0], most);
            return goOn.test(input, attempt);
          };
      return first(most, inputs, hangs, counted);
    }
  }

  /**
   * Tries numbered inputs in order, and returns the first after which the caller will not go on.
   */
  Optional<Failure<I>> first(
      int number, IntFunction<I> inputs, Predicate<I> shouldHang, BiPredicate<I, Attempt> goOn) {
    Map<I, Attempt> known = Map.copyOf(seen);
    List<Failure<I>> last = new ArrayList<>();
    InOrder.run(
        context,
        number,
        index -> {
          I input = inputs.apply(index);
          long start = System.nanoTime();
          Duration time = shouldHang.test(input) ? briefLimit(input) : limit.apply(input);
          Attempt attempt = known.containsKey(input) ? known.get(input) : subject.run(input, time);
          return new Trial<>(index, input, attempt, System.nanoTime() - start);
        },
        trial -> {
          seen.put(trial.input, trial.attempt);
          stuck |= trial.attempt.run().isStuck();
          if (trial.attempt.passed() && cases.bulk(trial.input) < SMALL) {
            slowestPass = Math.max(slowestPass, trial.nanos);
          }
          if (!goOn.test(trial.input, trial.attempt) || stuck) {
            last.add(new Failure<>(trial.input, trial.attempt, trial.index + 1, false));
          }
          return last.isEmpty();
        });
    return last.stream().findFirst();
  }

  /** Tells whether the code answers a small input differently when it is asked a second time. */
  public boolean keepsState() {
    for (I input : seen.keySet().stream().filter(i -> cases.bulk(i) < SMALL).limit(10).toList()) {
      Attempt first = requireNonNull(seen.get(input));
      Attempt second = runAlone(input);
      if (first.outcome() != second.outcome() || !first.answer().equals(second.answer())) {
        return true;
      }
    }
    return false;
  }

  /** Runs an input with no short cut, and with nothing beside it. */
  public Attempt runAlone(I input) {
    Attempt attempt = subject.runExactly(input, limit.apply(input));
    stuck |= attempt.run().isStuck();
    seen.putIfAbsent(input, attempt);
    return attempt;
  }

  /** A small input that takes several times longer than any that passed is not worth the wait. */
  private Duration briefLimit(I input) {
    Duration full = limit.apply(input);
    Duration brief = Duration.ofMillis(slowestPass == 0 ? 1000 : 200).plusNanos(3 * slowestPass);
    return cases.bulk(input) < SMALL && brief.compareTo(full) < 0 ? brief : full;
  }
}
