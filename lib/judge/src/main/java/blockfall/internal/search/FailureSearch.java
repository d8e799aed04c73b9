package blockfall.internal.search;

import blockfall.internal.Words;
import blockfall.internal.task.Progress;
import blockfall.internal.task.Seeded;
import java.util.List;
import java.util.Optional;

/** Tries the chosen inputs, and then random ones that grow, until one fails. */
public final class FailureSearch {
  private FailureSearch() {}

  /** Returns the first of so many inputs that fails, as it was found. */
  public static <I> Optional<Failure<I>> first(Trials<I> trials, long seed, int count) {
    List<I> chosen = trials.cases.chosen();
    int[] done = {0};
    try (Progress progress = trials.context.progress("Trying " + Words.count(count, "case"))) {
      return trials
          .first(
              count,
              number -> input(trials.cases, chosen, seed, number, count),
              input -> false,
              (input, attempt) -> {
                progress.count(++done[0], count);
                return !attempt.passed();
              })
          .map(trial -> new Failure<>(trial.input(), trial.attempt(), done[0], false));
    }
  }

  /** Returns the input with that number. */
  public static <I> I input(Cases<I> cases, List<I> chosen, long seed, int number, int count) {
    return number < chosen.size()
        ? chosen.get(number)
        : cases.random(
            new Seeded(seed, number), (number - chosen.size() + 1.0) / (count - chosen.size()));
  }
}
