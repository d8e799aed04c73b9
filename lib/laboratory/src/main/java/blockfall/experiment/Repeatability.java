package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.engine.Engine;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.util.function.IntPredicate;

/**
 * The check that a user's function depends on its arguments alone: games are played twice, and must
 * come out the same. A function that keeps state, or shares an array among threads, would otherwise
 * give a wrong mean and no sign of it.
 *
 * <p>A function that passes q such games strays in fewer than about 3 games in q. The interval of n
 * games narrows as the root of n, so q grows as that root, and what could go unseen is as small as
 * the margin.
 *
 * @param again plays the plan's games once more, and calls the user's function to do so
 */
record Repeatability(Plan plan, Engine again) {
  private static final int CHECKS_PER_ROOT = 4;
  private static final int BATCH = 16;

  /** Checks those of a run's games that fall to it: of n games, about 4√n. */
  double[] sample(int first, double[] values) {
    return check(first, values, game -> game > 0 && checksUpTo(game) > checksUpTo(game - 1));
  }

  /** Checks so many games, before an exact answer or a table relies on the function. */
  void require(int games) {
    String label = "Checking your " + String.join(" and ", plan.suspects());
    try (Progress progress = Context.current().progress(label)) {
      for (int first = 0; first < games; first += BATCH) {
        int count = Math.min(BATCH, games - first);
        check(first, plan.engine().play(first, count, part -> {}), game -> true);
        progress.at(first, games);
      }
    }
  }

  /** Returns the values. Goes backward, so that a function that counts its calls is out of step. */
  double[] check(int first, double[] values, IntPredicate chosen) {
    int width = plan.measures().size();
    for (int row = values.length / width - 1; row >= 0 && !plan.suspects().isEmpty(); row--) {
      if (chosen.test(first + row)) {
        double[] second = again.play(first + row, 1, part -> {});
        for (int i = 0; i < width; i++) {
          if (values[row * width + i] != second[i]) {
            throw refusal(first + row, plan.measures().get(i), values[row * width + i], second[i]);
          }
        }
      }
    }
    return values;
  }

  private static int checksUpTo(int game) {
    return (int) (CHECKS_PER_ROOT * Math.sqrt(game));
  }

  private IllegalArgumentException refusal(int game, Measure measure, double first, double second) {
    return Require.refusal(
        "Your %s does not depend on its arguments alone, so its results cannot be trusted."
            + " Game %d was played twice, and %s was %s and then %s.\nExpected the same answer"
            + " each time. Take chance only from a random argument, and not from Math.random()"
            + " or a Random of your own. Change no variable or array that was declared outside"
            + " the function.",
        String.join(" or ", plan.suspects()),
        game,
        Words.quote(measure.name()),
        measure.text(first),
        measure.text(second));
  }
}
