package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.task.Context;
import blockfall.internal.task.InOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** One run: shares its games among threads, reports progress, and hands the rows over in order. */
final class Runner {
  /** Receives one game, whose measures start at {@code values[at]}. */
  interface Receiver {
    void accept(int game, double[] values, int at);
  }

  final Simulation simulation;
  final int games;
  private final DoubleConsumer progress;
  private final Context context;
  private final DoubleAdder played = new DoubleAdder();
  private final Plan plan;
  private int received;
  private double[] firstGame = {};

  /** Chooses the engine, which may mean building a table or trying a game. */
  Runner(Simulation simulation, int games, DoubleConsumer progress) {
    this.simulation = simulation;
    this.games = games;
    this.progress = progress;
    context = Context.current().withThreads(simulation.threads);
    plan = simulation.plan(games, this);
  }

  List<Measure> measures() {
    return plan.measures();
  }

  /** Plays the games into a table. */
  Table rows() {
    requireRoom(games, bytesPerRow());
    return table(simulation.toString(), this::play)
        .insertColumn(0, IntColumn.indexColumn("game", games, 0));
  }

  /** Returns the measures of the one game of this run, which may have any number. */
  Table row(int game) {
    double[] values = aside(() -> plan.engine().play(game, 1, part -> {}));
    return table("Game " + game + ": " + simulation, receiver -> receiver.accept(0, values, 0));
  }

  private Table table(String name, Consumer<Receiver> source) {
    List<Measure> measures = plan.measures();
    Column<?>[] columns =
        measures.stream().map(measure -> measure.column(games)).toArray(Column<?>[]::new);
    source.accept(
        (game, values, at) -> {
          for (int i = 0; i < columns.length; i++) {
            measures.get(i).set(columns[i], game, values[at + i]);
          }
        });
    return Table.create(name, columns);
  }

  int bytesPerRow() {
    return Integer.BYTES
        + plan.measures().stream().mapToInt(measure -> measure.column(0).byteSize()).sum();
  }

  /** Refuses a table that would take more than half of all the memory that Java may use. */
  static void requireRoom(long rows, long bytesEach) {
    long needed = Math.min(rows, 1L << 40) * bytesEach;
    long room = Runtime.getRuntime().maxMemory() / 2;
    String fault =
        "A table of %,d rows needs about %,d MB, and the limit is %,d MB. Ask for fewer"
            + " games, or use summary(games) or writeCsv(games, file), which keep no rows, or"
            + " give Java more memory with -Xmx.";
    Require.that(
        needed <= room && rows <= Integer.MAX_VALUE - 8, fault, rows, needed >> 20, room >> 20);
  }

  /** Does something on another thread, so that this one is free to keep the bar going. */
  <T> T aside(Supplier<T> work) {
    List<T> result = new ArrayList<>();
    InOrder.run(context.withThreads(1), 1, unused -> work.get(), result::add, this::report);
    return result.get(0);
  }

  void play(Receiver receiver) {
    Repeatability check = new Repeatability(plan, plan.engine());
    int width = plan.measures().size();
    int batch = batchSize();
    InOrder.run(
        context,
        (games - 1) / batch + 1,
        number -> {
          int first = number * batch;
          double[] values = plan.engine().play(first, Math.min(batch, games - first), played::add);
          return check.sample(first, values);
        },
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
    // Last of all, since what builds up slowly shows best from one end of the run to the other.
    if (!plan.suspects().isEmpty()) {
      aside(() -> check.check(0, firstGame, game -> true));
    }
  }

  /** Large enough to hide the hand-over, and small enough to share out. Four play side by side. */
  private int batchSize() {
    long most = Math.min(8192, 8_000_000 / simulation.work());
    long size = Math.min(most, games / (16L * context.threads())) / 4 * 4;
    return (int) Math.max(size, Math.max(1, Math.min(4, games / context.threads())));
  }

  private void report() {
    progress.accept(Math.max(received, played.sum()));
  }
}
