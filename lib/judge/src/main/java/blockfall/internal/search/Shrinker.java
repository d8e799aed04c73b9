package blockfall.internal.search;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes a failing input smaller. */
public final class Shrinker {
  private Shrinker() {}

  /** Keeps any smaller input that fails in the same way, until none does or time is up. */
  public static <I> Failure<I> shrink(Trials<I> trials, Failure<I> found) {
    Outcome outcome = found.attempt().outcome();
    boolean hangs = outcome == Outcome.TIME_OUT;
    Duration time = Duration.ofSeconds(hangs ? 4 : 10);
    I best = found.input();
    boolean smallest = false;
    int position = 0;
    try (Patience patience = new Patience(trials.context, "Shrinking the failure", time)) {
      while (!smallest && !trials.stuck && patience.lasts()) {
        List<Supplier<I>> smaller = trials.cases.smaller(best);
        // Go on from the cut that last worked, and then round to those before it.
        int from = position;
        I sofar = best;
        Optional<Failure<I>> stop =
            trials.first(
                smaller.size(),
                i -> smaller.get((from + i) % smaller.size()).get(),
                input -> hangs,
                (input, it) ->
                    patience.lasts() && (it.outcome() != outcome || input.equals(sofar)));
        smallest = stop.isEmpty();
        if (stop.isPresent() && stop.get().attempt().outcome() == outcome) {
          best = stop.get().input();
          position = (from + stop.get().caseNumber() - 1) % smaller.size();
        }
      }
    }
    // Once more: exactly, and with time to tell slow from endless.
    boolean known = trials.stuck || (hangs && best.equals(found.input()));
    Attempt last = known ? requireNonNull(trials.seen.get(best)) : trials.runAlone(best);
    return last.outcome() == outcome
        ? new Failure<>(best, last, found.caseNumber(), smallest)
        : found;
  }
}
