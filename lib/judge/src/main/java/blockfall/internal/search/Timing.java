package blockfall.internal.search;

import blockfall.internal.run.Ending;
import blockfall.internal.task.Seeded;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** How long one input took, or the time after which it was stopped. */
public record Timing<I>(I input, Duration took, boolean finished) {
  private static final List<Double> GROWTHS = List.of(0.3, 0.6, 0.75, 0.85, 0.9, 0.94);

  /**
   * Tells a slow program from one that hangs: a slow one is right on smaller inputs, and takes ever
   * longer over them. Returns its times up to the time-out, or nothing if they do not grow.
   */
  public static <I> List<Timing<I>> growthUpTo(Trials<I> trials, Failure<I> timeOut) {
    Duration limit = ((Ending.TimedOut) timeOut.attempt().run().ending()).limit();
    List<Timing<I>> times = new ArrayList<>();
    for (int i = 0; i < GROWTHS.size(); i++) {
      I input = trials.cases.random(new Seeded(~trials.seed, i), GROWTHS.get(i));
      if (trials.cases.bulk(input) < trials.cases.bulk(timeOut.input())) {
        Attempt attempt = trials.runAlone(input);
        if (!attempt.passed()) {
          break;
        }
        times.add(new Timing<>(input, attempt.run().took(), true));
        if (attempt.run().took().minus(times.get(0).took).compareTo(limit.dividedBy(12)) > 0) {
          times.add(new Timing<>(timeOut.input(), limit, false));
          return times;
        }
      }
    }
    return List.of();
  }
}
