package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import blockfall.internal.task.Screen;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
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
public abstract class Simulation implements Cloneable {
  int threads = Context.on(Screen.PLAIN).threads(); // set only while a copy is being made

  Simulation() {}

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
   * one. Each has the type of its value in game 0: int, long, double, boolean, or a category, which
   * is a string, a char or an enum.
   *
   * <p>The function is called from several threads, and more than once for some games. It must take
   * all its chance from its argument, and change nothing outside itself. One that is found giving
   * two results for a game is refused.
   */
  public static Simulation of(
      long seed, Function<RandomGenerator, ? extends Map<String, ?>> simulation) {
    return new OwnSimulation(seed, simulation);
  }

  /** Returns this simulation on that many threads. It starts with one for each core. */
  public Simulation withThreads(int threads) {
    return with(
        this, copy -> copy.threads = Require.between("a number of threads", threads, 1, 256));
  }

  /** Returns one game as a row per turn or round. A simulation of your own gives its one row. */
  public Table history(int game) {
    return new Runner(this, 1, done -> {}).row(requireGameNumber(game));
  }

  /**
   * Returns the paired comparison with another setting: a simulation whose game n has this one's
   * measures in game n, less the other's. Its {@link #summary} gives the mean differences and their
   * intervals. Where the two share a seed, much of their luck cancels, and the intervals are
   * narrow.
   *
   * <pre>{@code
   * games.withStrategy(Strategy.PERFECT).minus(games.withStrategy(Strategy.GREEDY)).summary(1000)
   * }</pre>
   *
   * <p>It has the numbers and booleans that both have. True counts as 1.
   */
  public final Simulation minus(Simulation other) {
    return new Difference(this, other).withThreads(Math.min(threads, other.threads));
  }

  /** Returns a row per game: its number, from 0, in the column "game", and its measures. */
  public final Table run(int games) {
    return play(games, Runner::rows);
  }

  /**
   * Returns a row per measure, with the columns {@code measure}, {@code mean}, {@code low} and
   * {@code high} (its 95% confidence interval), {@code sd}, {@code min} and {@code max}. The mean
   * of a boolean is the share of games in which it is true, and a category has a share for each of
   * its words. It keeps no games, so it needs the same memory for any number.
   */
  public final Table summary(int games) {
    return play(games, runner -> Summary.of(runner, (game, values, at) -> {}));
  }

  /**
   * Returns the rows of {@link #summary(int)} for each group of any table, after the columns that
   * name the group. It covers all numbers and booleans but "game", and text of up to 100 words.
   *
   * <pre>{@code
   * Simulation.summary(widths.selectColumns("width", "score"), "width")
   * }</pre>
   */
  public static Table summary(Table rows, String... by) {
    return Summary.of(rows, List.of(by));
  }

  /**
   * Streams the rows of {@link #run} to a file and returns the summary. It replaces only an earlier
   * table with the same columns that nobody has edited, and a failure changes no file.
   */
  public final Table writeCsv(int games, Path file) {
    return play(games, runner -> CsvFile.write(file, runner));
  }

  /** Does the same as {@link #writeCsv(int, Path)}. */
  public final Table writeCsv(int games, String file) {
    return writeCsv(games, Path.of(file));
  }

  /** Runs an experiment for each value, and stacks the rows under a first column of the values. */
  public static <T> Table sweep(
      String name, List<T> values, Function<T, ? extends Simulation> experiment, int gamesEach) {
    return Sweep.run(
        List.of(Labels.of(name, values)),
        run -> experiment.apply(values.get(run)),
        requireGames(gamesEach));
  }

  /** Runs an experiment for each pair of values, as a heat map needs. */
  public static <A, B> Table sweep(
      String firstName,
      List<A> firstValues,
      String secondName,
      List<B> secondValues,
      BiFunction<A, B, ? extends Simulation> experiment,
      int gamesEach) {
    int each = secondValues.size();
    return Sweep.run(
        List.of(Labels.of(firstName, firstValues), Labels.of(secondName, secondValues)),
        run -> experiment.apply(firstValues.get(run / each), secondValues.get(run % each)),
        requireGames(gamesEach));
  }

  /** Chooses the fastest engine that covers the rules and repays its set-up. */
  abstract Plan plan(int games, Runner runner);

  /** Returns roughly how many blocks or tiles one game takes. */
  abstract long work();

  /** Returns a changed copy. A simulation's fields are set nowhere else. */
  @SuppressWarnings("unchecked") // a clone is of the same class
  static <S extends Simulation> S with(S original, Consumer<S> change) {
    try {
      S copy = (S) ((Simulation) original).clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  static int requireGameNumber(int game) {
    return Require.between("a game number", game, 0, Integer.MAX_VALUE);
  }

  private Table play(int games, Function<Runner, Table> result) {
    requireGames(games);
    try (Progress progress = Context.current().progress("Playing " + Words.count(games, "game"))) {
      Runner runner = new Runner(this, games, done -> progress.count(done, games));
      progress.restartClock();
      return result.apply(runner);
    }
  }

  private static int requireGames(int games) {
    return Require.between("a number of games", games, 1, Integer.MAX_VALUE);
  }
}
