package blockfall.internal.search;

import blockfall.internal.task.Progress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes a failing input smaller. */
public final class Shrinker {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Duration PATIENCE_WITH_TIME_OUTS = Duration.ofSeconds(4);

  private Shrinker() {}

  /** Keeps any smaller input that fails in the same way, until none does or time is up. */
  public static <I> Failure<I> shrink(Trials<I> trials, Failure<I> found) {
    Outcome outcome = found.attempt().outcome();
    boolean hangs = outcome == Outcome.TIME_OUT;
    long budget = (hangs ? PATIENCE_WITH_TIME_OUTS : PATIENCE).toNanos();
    long start = System.nanoTime();
    I best = found.input();
    Attempt bestAttempt = found.attempt();
    boolean smallest = false;
    int[] position = {0};
    try (Progress progress = trials.context.progress("Shrinking the failure")) {
      while (!smallest && !trials.stuck && System.nanoTime() - start < budget) {
        List<Supplier<I>> smaller = trials.cases.smaller(best);
        // Go on from the cut that last worked, and then round to those before it.
        int from = position[0];
        I sofar = best;
        Optional<Trials.Trial<I>> trial =
            trials.first(
                smaller.size(),
                i -> smaller.get((from + i) % smaller.size()).get(),
                input -> hangs,
                (input, attempt) -> {
                  progress.at(System.nanoTime() - start, budget);
                  boolean stop =
                      (attempt.outcome() == outcome && !input.equals(sofar))
                          || System.nanoTime() - start >= budget;
                  position[0] = (position[0] + (stop ? 0 : 1)) % smaller.size();
                  return stop;
                });
        smallest = trial.isEmpty();
        if (trial.isPresent() && trial.get().attempt().outcome() == outcome) {
          best = trial.get().input();
          bestAttempt = trial.get().attempt();
        }
      }
    }
    if (!trials.stuck && !(hangs && best.equals(found.input()))) {
      bestAttempt = trials.runAlone(best); // exactly, and with time to tell slow from endless
    }
    return bestAttempt.outcome() == outcome
        ? new Failure<>(best, bestAttempt, found.caseNumber(), smallest)
        : found;
  }
}
