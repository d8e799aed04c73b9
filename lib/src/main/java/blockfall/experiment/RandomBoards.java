package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.friends.Friends;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.grid.Trace;
import blockfall.internal.Cascade;
import blockfall.internal.Require;
import blockfall.internal.Seeded;
import blockfall.internal.Words;
import blockfall.internal.task.Context;
import java.util.List;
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
 * it) and {@code tiles} (those left).
 */
public final class RandomBoards extends Experiment {
  private static final List<String> MEASURES = List.of("removed", "rounds", "first_round", "tiles");

  private final int rows;
  private final int columns;
  private final int kinds;
  private final MatchRule rule;
  private final Gravity gravity;

  private RandomBoards(
      long seed, int threads, int rows, int columns, int kinds, MatchRule rule, Gravity gravity) {
    super(seed, threads);
    this.rows = Require.between("a number of rows", rows, 1, 1000);
    this.columns = Require.between("a number of columns", columns, 1, 1000);
    this.kinds = Require.between("a number of kinds of letter", kinds, 1, 26);
    this.rule = requireNonNull(rule, "match rule");
    this.gravity = requireNonNull(gravity, "gravity");
  }

  /** Starts from boards of 30 × 30 with four kinds of letter, under the rules of 17679. */
  public static RandomBoards seeded(long seed) {
    return new RandomBoards(seed, cores(), 30, 30, 4, MatchRule.SQUARES, Gravity.TILES);
  }

  /** Sets the size of a board. */
  public RandomBoards withSize(int rows, int columns) {
    return new RandomBoards(seed, threads, rows, columns, kinds, rule, gravity);
  }

  /** Sets how many different letters are drawn from. */
  public RandomBoards withKinds(int kinds) {
    return new RandomBoards(seed, threads, rows, columns, kinds, rule, gravity);
  }

  /** Sets what matches. With one seed, every rule meets the same boards. */
  public RandomBoards withMatchRule(MatchRule rule) {
    return new RandomBoards(seed, threads, rows, columns, kinds, rule, gravity);
  }

  /** Sets the gravity. The judge's is TILES. */
  public RandomBoards withGravity(Gravity gravity) {
    return new RandomBoards(seed, threads, rows, columns, kinds, rule, gravity);
  }

  @Override
  public RandomBoards withThreads(int threads) {
    return new RandomBoards(seed, threads, rows, columns, kinds, rule, gravity);
  }

  /** Plays every possible board, or refuses if there are too many. */
  public ExactBoards exact() {
    return new ExactBoards(
        rows,
        columns,
        kinds,
        Context.current().withThreads(threads),
        judgesRules() ? 50_000_000 : 2_000_000,
        this::play);
  }

  @Override
  public Trace<Friends> replay(int game) {
    return start(deal(requireGameNumber(game))).trace();
  }

  /**
   * Returns a row per round: {@code round}, its {@code points}, and {@code removed} and {@code
   * tiles} after it.
   */
  @Override
  public Table history(int game) {
    Table table =
        Tables.ofInts(
            "Game " + game + ": " + this, List.of("round", "points", "removed", "tiles"), 0);
    Friends before = start(deal(requireGameNumber(game)));
    while (!before.isOver()) {
      Friends after = before.playRound();
      Tables.append(
          table,
          after.rounds(),
          after.removed() - before.removed(),
          after.removed(),
          after.tiles());
      before = after;
    }
    return table;
  }

  @Override
  List<String> measures() {
    return MEASURES;
  }

  @Override
  long work() {
    return (long) rows * columns * (judgesRules() ? 1 : 50);
  }

  @Override
  Engine engine(int games) {
    if (judgesRules() && PackedCascade.covers(rows, columns, kinds)) {
      return (first, count) -> {
        PackedCascade cascade = new PackedCascade(rows, columns, kinds);
        return values(first, count, game -> cascade.play(new Seeded(seed, game)));
      };
    }
    return (first, count) -> values(first, count, game -> play(deal(game)));
  }

  private boolean judgesRules() {
    return rule.equals(MatchRule.SQUARES) && gravity == Gravity.TILES;
  }

  private byte[][] deal(int game) {
    return Letters.columns(new Seeded(seed, game), rows, columns, kinds);
  }

  private Friends start(byte[][] board) {
    return Friends.of(Letters.grid(board)).withMatchRule(rule).withGravity(gravity);
  }

  private Cascade.Result play(byte[][] board) {
    if (judgesRules()) {
      return Cascade.play(board);
    }
    Friends first = start(board).playRound();
    Friends end = first.play();
    return new Cascade.Result(end.removed(), end.rounds(), first.removed());
  }

  private int[] values(int first, int count, IntFunction<Cascade.Result> play) {
    int[] values = new int[count * MEASURES.size()];
    for (int i = 0, at = 0; i < count; i++) {
      Cascade.Result result = play.apply(first + i);
      values[at++] = result.removed();
      values[at++] = result.rounds();
      values[at++] = result.firstRound();
      values[at++] = rows * columns - result.removed();
    }
    return values;
  }

  /** Names the size, the letters, whatever differs from the judge's rules, and the seed. */
  @Override
  public String toString() {
    return "Friends 4 Block, "
        + rows
        + " by "
        + columns
        + ", "
        + Words.count(kinds, "letter")
        + (rule.equals(MatchRule.SQUARES) ? "" : ", another match rule")
        + (gravity == Gravity.TILES ? "" : ", gravity " + gravity)
        + ", seed "
        + seed;
  }
}
