package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.friends.Friends;
import blockfall.friends.Groups;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.engine.friends.FriendsEngine;
import blockfall.internal.task.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import tech.tablesaw.api.Table;

/**
 * Seeded random boards of Friends 4 Block, played until nothing matches. Every tile is drawn
 * uniformly from the first few letters.
 *
 * <pre>{@code
 * RandomBoards boards = RandomBoards.seeded(1).withSize(8, 8).withKinds(3);
 * Table rows = boards.run(1_000_000);
 * int longest = rows.sortDescendingOn("rounds").intColumn("game").get(0);
 * boards.replay(longest);
 * }</pre>
 *
 * <p>The measures are {@code removed}, {@code rounds}, {@code first_round} (the tiles removed in
 * it) and {@code tiles} (those left). A game's {@link #history} has a row per round: {@code round},
 * its {@code points}, and {@code removed} and {@code tiles} after it.
 */
public final class RandomBoards extends Experiment {

  // Each is set only while a copy is being made.
  private int rows = 30;
  private int columns = 30;
  private int kinds = 4;
  private MatchRule rule = MatchRule.SQUARES;
  private Gravity gravity = Gravity.TILES;

  private RandomBoards(long seed) {
    super(seed, FriendsEngine.MEASURES);
  }

  /** Starts from boards of 30 × 30 with four kinds of letter, under the rules of 17679. */
  public static RandomBoards seeded(long seed) {
    return new RandomBoards(seed);
  }

  /** Sets the size of a board. */
  public RandomBoards withSize(int rows, int columns) {
    return with(copy -> copy.rows = Require.between("a number of rows", rows, 1, 1000))
        .with(copy -> copy.columns = Require.between("a number of columns", columns, 1, 1000));
  }

  /** Sets how many different letters are drawn from. */
  public RandomBoards withKinds(int kinds) {
    return with(copy -> copy.kinds = Require.between("a number of kinds of letter", kinds, 1, 26));
  }

  /** Sets what matches. With one seed, every rule meets the same boards. */
  public RandomBoards withMatchRule(MatchRule rule) {
    return with(copy -> copy.rule = requireNonNull(rule, "match rule"));
  }

  /** Sets the gravity. The judge's is TILES. */
  public RandomBoards withGravity(Gravity gravity) {
    return with(copy -> copy.gravity = requireNonNull(gravity, "gravity"));
  }

  @Override
  public RandomBoards withThreads(int threads) {
    return (RandomBoards) super.withThreads(threads);
  }

  /**
   * Adds a column to the results, worked out from each game's {@link #history}. That has no rows if
   * nothing matched.
   *
   * <pre>{@code
   * boards.withMeasure("big_rounds", rounds -> rounds.intColumn("points").isGreaterThan(9).size())
   * }</pre>
   *
   * <p>The measure must depend on its argument alone.
   */
  public RandomBoards withMeasure(String name, Function<Table, ?> measure) {
    return with(copy -> copy.addMeasure(name, measure));
  }

  /** Plays every possible board, or refuses if there are too many. */
  public ExactBoards exact() {
    return new ExactBoards(rows, columns, kinds, Context.current().withThreads(threads), engine());
  }

  @Override
  public Trace<Friends> replay(int game) {
    return Friends.of(engine().deal(requireGameNumber(game)))
        .withMatchRule(rule)
        .withGravity(gravity)
        .trace();
  }

  @Override
  long work() {
    return (long) rows * columns * (rule.equals(MatchRule.SQUARES) ? 1 : 20);
  }

  @Override
  Plan stockPlan(int games) {
    return new Plan(Measure.ofInts(FriendsEngine.MEASURES), engine(), suspects());
  }

  @Override
  List<String> suspects() {
    return engine().asksRule() ? List.of("match rule") : List.of();
  }

  @Override
  IntFunction<Played> watcher(int games) {
    return this::watch;
  }

  private RandomBoards with(Consumer<RandomBoards> change) {
    return with(this, change);
  }

  private FriendsEngine engine() {
    return new FriendsEngine(seed, rows, columns, kinds, rule, gravity);
  }

  private Played watch(int game) {
    List<Integer> removed = new ArrayList<>(List.of(0)); // at the start, and after each round
    engine().watch(game, points -> removed.add(removed.get(removed.size() - 1) + points));
    int rounds = removed.size() - 1;
    int all = removed.get(rounds);
    return new Played(
        new double[] {all, rounds, removed.get(Math.min(1, rounds)), rows * columns - all},
        Table.create(
            column("round", rounds, i -> i + 1),
            column("points", rounds, i -> removed.get(i + 1) - removed.get(i)),
            column("removed", rounds, i -> removed.get(i + 1)),
            column("tiles", rounds, i -> rows * columns - removed.get(i + 1))));
  }

  /** Names the size, the letters, whatever differs from the judge's rules, and the seed. */
  @Override
  public String toString() {
    return Words.format(
            "Friends 4 Block, %d by %d, %s", rows, columns, Words.count(kinds, "letter"))
        + (engine().asksRule() ? ", another match rule" : rule instanceof Groups ? ", " + rule : "")
        + (gravity == Gravity.TILES ? "" : ", gravity " + gravity)
        + (", seed " + seed);
  }
}
