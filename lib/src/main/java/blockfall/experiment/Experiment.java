package blockfall.experiment;

import blockfall.grid.Trace;
import blockfall.internal.Mean;
import blockfall.internal.Require;
import blockfall.internal.WholeFile;
import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.InOrder;
import blockfall.internal.task.Progress;
import blockfall.internal.task.Screen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/**
 * What {@link RandomGames} and {@link RandomBoards} share: running many games into a table.
 *
 * <pre>{@code
 * RandomGames games = RandomGames.seeded(1).withBlocks(100);
 * Table rows = games.run(1_000_000);
 * Table widths = Experiment.sweep("width", List.of(3, 4, 5), games::withWidth, 10_000);
 * }</pre>
 *
 * <p>Game number n draws from a random stream of its own. So a seed gives the same table on any
 * number of threads and any JDK, a longer run begins with the rows of a shorter one, and any row
 * can be replayed alone. An interrupt ends a run with a {@code CancellationException}.
 */
public abstract sealed class Experiment permits RandomGames, RandomBoards {
  final long seed;
  final int threads;

  Experiment(long seed, int threads) {
    this.seed = seed;
    this.threads = Require.between("a number of threads", threads, 1, 256);
  }

  /** Returns this experiment on that many threads. It starts with one for each core. */
  public abstract Experiment withThreads(int threads);

  /** Returns every step of the game with that number in the column {@code game}. */
  public abstract Trace<?> replay(int game);

  /** Returns one game as a row per turn or round. */
  public abstract Table history(int game);

  /** Returns a row per game: its number, from 0, in the column "game", and its measures. */
  public final Table run(int games) {
    requireGames(games);
    Tables.requireRoom(games, measures().size() + 1, 1);
    Table table = Tables.ofInts(toString(), columns(), games);
    IntColumn[] columns = table.columns().toArray(IntColumn[]::new);
    play(
        games,
        (game, values, at) -> {
          columns[0].set(game, game);
          for (int i = 1; i < columns.length; i++) {
            columns[i].set(game, values[at + i - 1]);
          }
        });
    return table;
  }

  /**
   * Returns a row per measure, with the columns {@code measure}, {@code mean}, {@code low} and
   * {@code high} (its 95% confidence interval), {@code sd}, {@code min} and {@code max}. It keeps
   * no games, so it needs the same memory for any number.
   */
  public final Table summary(int games) {
    return summarize(games, (game, values, at) -> {});
  }

  /**
   * Streams the rows of {@link #run} to a file and returns the summary. A failure changes no file.
   */
  public final Table writeCsv(int games, Path file) {
    requireGames(games);
    List<Table> summary = new ArrayList<>();
    int width = measures().size();
    WholeFile.write(
        file,
        out -> {
          WholeFile.append(out, String.join(",", columns()) + "\n");
          summary.add(
              summarize(
                  games,
                  (game, values, at) -> {
                    StringBuilder row = new StringBuilder().append(game);
                    for (int i = 0; i < width; i++) {
                      row.append(',').append(values[at + i]);
                    }
                    WholeFile.append(out, row.append('\n'));
                  }));
        });
    return summary.get(0);
  }

  /** Runs an experiment for each value, and stacks the rows under a first column of the values. */
  public static <T> Table sweep(
      String name, List<T> values, Function<T, ? extends Experiment> experiment, int gamesEach) {
    return Tables.stack(name, values, gamesEach, value -> experiment.apply(value).run(gamesEach));
  }

  /** Runs an experiment for each pair of values, as a heat map needs. */
  public static <A, B> Table sweep(
      String firstName,
      List<A> firstValues,
      String secondName,
      List<B> secondValues,
      BiFunction<A, B, ? extends Experiment> experiment,
      int gamesEach) {
    return Tables.stack(
        firstName,
        firstValues,
        (long) gamesEach * secondValues.size(),
        first ->
            sweep(secondName, secondValues, second -> experiment.apply(first, second), gamesEach));
  }

  abstract List<String> measures();

  /** Chooses the fastest engine that covers the rules and repays its set-up. */
  abstract Engine engine(int games);

  /** Returns roughly how many blocks or tiles one game takes. */
  abstract long work();

  static int cores() {
    return Context.on(Screen.PLAIN).threads();
  }

  static int requireGameNumber(int game) {
    return Require.between("a game number", game, 0, Integer.MAX_VALUE);
  }

  /** Receives one game, whose measures start at {@code values[at]}. */
  private interface Receiver {
    void accept(int game, int[] values, int at);
  }

  private Table summarize(int games, Receiver also) {
    requireGames(games);
    Mean[] means = Stream.generate(Mean::new).limit(measures().size()).toArray(Mean[]::new);
    play(
        games,
        (game, values, at) -> {
          for (int i = 0; i < means.length; i++) {
            means[i].add(values[at + i]);
          }
          also.accept(game, values, at);
        });
    return Tables.summary(Words.count(games, "game") + ": " + this, measures(), List.of(means));
  }

  private void play(int games, Receiver receiver) {
    Engine engine = engine(games);
    int width = measures().size();
    // Batches large enough to hide the hand-over, and small enough to share out and to report on.
    int batch =
        (int) Math.max(1, Math.min(Math.min(8192, 2_000_000 / work()), games / (16L * threads)));
    int[] done = {0};
    Context context = Context.current().withThreads(threads);
    try (Progress progress = context.progress("Playing " + Words.count(games, "game"))) {
      InOrder.run(
          context,
          (games - 1) / batch + 1,
          4 * threads,
          number -> engine.play(number * batch, Math.min(batch, games - number * batch)),
          values -> {
            for (int at = 0; at < values.length; at += width) {
              receiver.accept(done[0]++, values, at);
            }
            progress.at(done[0], games);
            return true;
          });
    }
  }

  private List<String> columns() {
    return Stream.concat(Stream.of("game"), measures().stream()).toList();
  }

  private static void requireGames(int games) {
    Require.between("a number of games", games, 1, Integer.MAX_VALUE);
  }
}
