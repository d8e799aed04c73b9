package blockfall.experiment;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.files.OutputKind;
import blockfall.internal.files.WholeFile;
import blockfall.internal.statistics.Mean;
import blockfall.internal.task.Context;
import blockfall.internal.task.Screen;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;

/**
 * Runs many games into a table: those of {@link RandomGames}, of {@link RandomBoards}, or {@link
 * #of} your own.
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
public abstract class Simulation {
  final long seed;
  final int threads;

  Simulation(long seed, int threads) {
    this.seed = seed;
    this.threads = Require.between("a number of threads", threads, 1, 256);
  }

  /**
   * Makes a simulation of any function that plays one game, and returns its measures by name.
   *
   * <pre>{@code
   * Simulation dice = Simulation.of(1, random -> {
   *   int a = random.nextInt(1, 7), b = random.nextInt(1, 7);
   *   return Map.of("sum", a + b, "higher", Math.max(a, b));
   * });
   * }</pre>
   *
   * <p>The columns are in alphabetical order, unless the map is a {@code LinkedHashMap} or a sorted
   * one. Each has the type of its value in game 0: int, long, or else double.
   *
   * <p>The function is called from several threads, and more than once for some games. It must take
   * all its chance from its argument, and change nothing outside itself. One that is found giving
   * two results for a game is refused.
   */
  public static Simulation of(
      long seed, Function<RandomGenerator, Map<String, ? extends Number>> simulation) {
    return new OwnSimulation(seed, cores(), simulation);
  }

  /** Returns this simulation on that many threads. It starts with one for each core. */
  public abstract Simulation withThreads(int threads);

  /** Returns one game as a row per turn or round. A simulation of your own gives its one row. */
  public abstract Table history(int game);

  /** Returns a row per game: its number, from 0, in the column "game", and its measures. */
  public final Table run(int games) {
    requireGames(games);
    Tables.requireRoom(games, 2 * Integer.BYTES); // the least, before anything is played
    try (Runner runner = new Runner(this, games)) {
      Plan plan = runner.plan();
      List<Measure> measures = plan.measures();
      int bytes = measures.stream().mapToInt(measure -> measure.column(0).byteSize()).sum();
      Tables.requireRoom(games, Integer.BYTES + bytes);
      NumericColumn<?>[] columns =
          measures.stream().map(measure -> measure.column(games)).toArray(NumericColumn<?>[]::new);
      runner.play(
          plan,
          (game, values, at) -> {
            for (int i = 0; i < columns.length; i++) {
              measures.get(i).set(columns[i], game, values[at + i]);
            }
          });
      return Table.create(toString(), IntColumn.indexColumn("game", games, 0)).addColumns(columns);
    }
  }

  /**
   * Returns a row per measure, with the columns {@code measure}, {@code mean}, {@code low} and
   * {@code high} (its 95% confidence interval), {@code sd}, {@code min} and {@code max}. It keeps
   * no games, so it needs the same memory for any number.
   */
  public final Table summary(int games) {
    requireGames(games);
    return summarize(games, measures -> (game, values, at) -> {});
  }

  /**
   * Streams the rows of {@link #run} to a file and returns the summary. A failure changes no file.
   */
  public final Table writeCsv(int games, Path file) {
    requireGames(games);
    List<Table> summary = new ArrayList<>();
    WholeFile.write(
        file, out -> summary.add(summarize(games, measures -> csv(file, out, measures))));
    return summary.get(0);
  }

  /** Runs an experiment for each value, and stacks the rows under a first column of the values. */
  public static <T> Table sweep(
      String name, List<T> values, Function<T, ? extends Simulation> experiment, int gamesEach) {
    return Sweep.stack(name, values, gamesEach, value -> experiment.apply(value).run(gamesEach));
  }

  /** Runs an experiment for each pair of values, as a heat map needs. */
  public static <A, B> Table sweep(
      String firstName,
      List<A> firstValues,
      String secondName,
      List<B> secondValues,
      BiFunction<A, B, ? extends Simulation> experiment,
      int gamesEach) {
    return Sweep.stack(
        firstName,
        firstValues,
        (long) gamesEach * secondValues.size(),
        first ->
            sweep(secondName, secondValues, second -> experiment.apply(first, second), gamesEach));
  }

  /** Chooses the fastest engine that covers the rules and repays its set-up. */
  abstract Plan plan(int games, Runner runner);

  /** Returns roughly how many blocks or tiles one game takes. */
  abstract long work();

  static int cores() {
    return Context.on(Screen.PLAIN).threads();
  }

  static int requireGameNumber(int game) {
    return Require.between("a game number", game, 0, Integer.MAX_VALUE);
  }

  /** Each game is also given to a receiver, which is made once the measures are known. */
  private Table summarize(int games, Function<List<Measure>, Runner.Receiver> receiver) {
    try (Runner runner = new Runner(this, games)) {
      Plan plan = runner.plan();
      Runner.Receiver also = receiver.apply(plan.measures());
      Mean[] means = Stream.generate(Mean::new).limit(plan.measures().size()).toArray(Mean[]::new);
      runner.play(
          plan,
          (game, values, at) -> {
            for (int i = 0; i < means.length; i++) {
              means[i].add(values[at + i]);
            }
            also.accept(game, values, at);
          });
      String title = Words.count(games, "game") + ": " + this;
      return Tables.summary(title, plan.measures(), List.of(means));
    }
  }

  /** Writes the header, and returns what writes a row. */
  private static Runner.Receiver csv(Path file, Writer out, List<Measure> measures) {
    String header = measures.stream().map(Measure::csvName).collect(joining(",", "game,", "\n"));
    OutputKind.csv(header).requireReplaceable(file);
    WholeFile.append(out, header);
    return (game, values, at) -> {
      StringBuilder row = new StringBuilder().append(game);
      for (int i = 0; i < measures.size(); i++) {
        measures.get(i).print(row.append(','), values[at + i]);
      }
      WholeFile.append(out, row.append('\n'));
    };
  }

  private static void requireGames(int games) {
    Require.between("a number of games", games, 1, Integer.MAX_VALUE);
  }
}
