package blockfall.experiment;

import blockfall.internal.Words;
import blockfall.internal.engine.Unrepeatable;
import blockfall.internal.task.Context;
import blockfall.internal.task.InOrder;
import blockfall.internal.task.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Supplier;

/**
 * One run: shares its games among threads, shows progress, and hands the rows over in order.
 *
 * <p>Where a user's function takes part, some games are played twice. A function that keeps state,
 * or shares an array among threads, would otherwise give a wrong mean and no sign of it. Of n games
 * about 4√n are checked, so what is rare enough to slip through is as small as the mean's margin.
 */
final class Runner implements AutoCloseable {
  /** Receives one game, whose measures start at {@code values[at]}. */
  interface Receiver {
    void accept(int game, double[] values, int at);
  }

  private static final int CHECKS_PER_ROOT = 4;

  private final Simulation experiment;
  private final int games;
  private final Context context;
  private final Progress progress;
  private final DoubleAdder played = new DoubleAdder();
  private int received;
  private double[] firstGame = {};

  Runner(Simulation experiment, int games) {
    this.experiment = experiment;
    this.games = games;
    context = Context.current().withThreads(experiment.threads);
    progress = context.progress("Playing " + Words.count(games, "game"));
  }

  /** Chooses the engine, which may mean building a table or trying a game. */
  Plan plan() {
    return experiment.plan(games, this);
  }

  void play(Plan plan, Receiver receiver) {
    int width = plan.measures().size();
    int batch = batchSize();
    progress.restartClock();
    InOrder.run(
        context,
        (games - 1) / batch + 1,
        4 * context.threads(),
        number -> playBatch(plan, number * batch, Math.min(batch, games - number * batch)),
        values -> {
          if (received == 0) {
            firstGame = Arrays.copyOf(values, width);
          }
          for (int at = 0; at < values.length; at += width) {
            receiver.accept(received++, values, at);
          }
          report();
          return true;
        },
        this::report);
    if (!plan.suspects().isEmpty()) {
      // Last of all, since what builds up slowly shows best from one end of the run to the other.
      compare(plan, 0, firstGame, 0, aside(() -> plan.engine().play(0, 1, part -> {})));
    }
  }

  /** Large enough to hide the hand-over, and small enough to share out. Four play side by side. */
  private int batchSize() {
    long most = Math.min(8192, 2_000_000 / experiment.work());
    long size = Math.min(most, games / (16L * context.threads())) / 4 * 4;
    return (int) Math.max(size, Math.max(1, Math.min(4, games / context.threads())));
  }

  private double[] playBatch(Plan plan, int first, int count) {
    double[] values = plan.engine().play(first, count, played::add);
    for (int row = count - 1; row >= 0 && !plan.suspects().isEmpty(); row--) {
      int game = first + row;
      if (game > 0 && checksUpTo(game) > checksUpTo(game - 1)) {
        double[] again = plan.engine().play(game, 1, part -> {});
        compare(plan, game, values, row * again.length, again);
      }
    }
    return values;
  }

  private static int checksUpTo(int game) {
    return (int) (CHECKS_PER_ROOT * Math.sqrt(game));
  }

  private static void compare(Plan plan, int game, double[] values, int at, double[] again) {
    for (int i = 0; i < again.length; i++) {
      if (values[at + i] != again[i]) {
        Measure measure = plan.measures().get(i);
        StringBuilder text = new StringBuilder("Game " + game + " was played twice, and ");
        measure.print(text.append(Words.quote(measure.name())).append(" was "), values[at + i]);
        measure.print(text.append(" and then "), again[i]);
        throw Unrepeatable.refusal(String.join(" or ", plan.suspects()), text + ".");
      }
    }
  }

  /** Does something on another thread, so that this one is free to keep the bar going. */
  <T> T aside(Supplier<T> work) {
    List<T> result = new ArrayList<>();
    InOrder.run(context.withThreads(1), 1, 1, unused -> work.get(), result::add, this::report);
    return result.get(0);
  }

  private void report() {
    progress.count(Math.max(received, played.sum()), games);
  }

  @Override
  public void close() {
    progress.close();
  }
}
