package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.grid.Gravity;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.engine.Engine;
import blockfall.internal.engine.Mix;
import blockfall.internal.engine.MonominoEngines;
import blockfall.internal.engine.OneBoardGame;
import blockfall.internal.engine.OneBoardGame.Player;
import blockfall.internal.engine.StackEngine;
import blockfall.internal.engine.Totals;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/**
 * Seeded random games of Monominodomino. Each block's type is drawn from the mix, and its position
 * is then drawn uniformly, or chosen by a {@link Strategy}.
 *
 * <pre>{@code
 * RandomGames games = RandomGames.seeded(1).withBlocks(100);
 * Table rows = games.run(1_000_000);
 * int best = rows.sortDescendingOn("score").intColumn("game").get(0);
 * games.replay(best);
 * }</pre>
 *
 * <p>The measures are {@code score}, {@code tiles}, {@code green_score}, {@code blue_score}, {@code
 * green_tiles}, {@code blue_tiles}, and what the light zones cost: {@code dropped_lines} and {@code
 * dropped_tiles}.
 */
public final class RandomGames extends Experiment {
  private static final List<String> HISTORY =
      List.of(
          "turn",
          "type",
          "row",
          "column",
          "points",
          "dropped_lines",
          "dropped_tiles",
          "score",
          "tiles");

  private static final int MOST_BLOCKS_TO_KEEP = 100_000;

  private final int blocks;
  private final Board empty;
  private final Gravity gravity;
  private final Mix mix;
  private final Strategy strategy;
  private final FurtherMeasures further;

  private RandomGames(
      long seed,
      int threads,
      int blocks,
      Board empty,
      Gravity gravity,
      Mix mix,
      Strategy strategy,
      FurtherMeasures further) {
    super(seed, threads);
    this.blocks = Require.between("a number of blocks", blocks, 1, 100_000_000);
    this.empty = empty.withGravity(gravity);
    this.gravity = gravity;
    this.mix = mix;
    this.strategy = requireNonNull(strategy, "strategy");
    this.further = further;
  }

  /**
   * Starts from games of 100 blocks under the rules of 20061, with the three types equally likely.
   */
  public static RandomGames seeded(long seed) {
    return new RandomGames(
        seed,
        cores(),
        100,
        Board.empty(),
        Gravity.LINES,
        Mix.EVEN,
        Strategy.RANDOM,
        FurtherMeasures.NONE);
  }

  /** Sets the length of a game. */
  public RandomGames withBlocks(int blocks) {
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy, further);
  }

  /** Sets the number of cells in a line, which is also the side of red. */
  public RandomGames withWidth(int width) {
    return with(Board.empty(width, empty.depth(), empty.lightDepth()));
  }

  /** Sets the number of lines on a board, the light ones included. */
  public RandomGames withDepth(int depth) {
    return with(Board.empty(empty.width(), depth, empty.lightDepth()));
  }

  /** Sets how many of a board's lines are light. */
  public RandomGames withLightDepth(int lightDepth) {
    return with(Board.empty(empty.width(), empty.depth(), lightDepth));
  }

  /** Sets the gravity. 20061 has LINES, and 19235 has PIECES. */
  public RandomGames withGravity(Gravity gravity) {
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy, further);
  }

  /** Sets how often types 1, 2 and 3 come, as weights from 0 to 1,000. */
  public RandomGames withMix(int singles, int flats, int uprights) {
    return new RandomGames(
        seed,
        threads,
        blocks,
        empty,
        gravity,
        new Mix(singles, flats, uprights),
        strategy,
        further);
  }

  /** Sets who places the blocks. With one seed, every strategy meets the same types in a game. */
  public RandomGames withStrategy(Strategy strategy) {
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy, further);
  }

  @Override
  public RandomGames withThreads(int threads) {
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy, further);
  }

  /**
   * Adds a column to the results, worked out from each game's {@link #history}.
   *
   * <pre>{@code
   * games.withMeasure("best_turn", turns -> turns.intColumn("points").max())
   * }</pre>
   *
   * <p>The measure must depend on its argument alone.
   */
  public RandomGames withMeasure(String name, Function<Table, ? extends Number> measure) {
    FurtherMeasures more = further.and(name, measure, Totals.MEASURES);
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy, more);
  }

  /** Solves these games exactly, or refuses if a board has more than 100,000 states. */
  public ExactGames exact() {
    return new ExactGames(green(), blocks);
  }

  @Override
  public Trace<Monomino> replay(int game) {
    List<Block> played = new ArrayList<>();
    watchable(1).watch(requireGameNumber(game), (block, totals) -> played.add(block));
    return Monomino.empty(empty.width(), empty.depth(), empty.lightDepth())
        .withGravity(gravity)
        .trace(played);
  }

  /**
   * Returns a row per block: {@code turn}, {@code type}, {@code row}, {@code column}; that turn's
   * {@code points}, {@code dropped_lines} and {@code dropped_tiles}; and the {@code score} and
   * {@code tiles} after it.
   */
  @Override
  public Table history(int game) {
    return record(watchable(1), requireGameNumber(game), toString()).history();
  }

  @Override
  long work() {
    return blocks;
  }

  @Override
  Plan plan(int games, Runner runner) {
    OneBoardGame green = green();
    List<String> suspects = green.player() == Player.OWN ? List.of("strategy") : List.of();
    if (further.isEmpty()) {
      Engine engine = MonominoEngines.fastest(seed, blocks, green, games);
      // A table has questioned the strategy already, and calls it no more.
      return new Plan(
          Measure.ofInts(Totals.MEASURES),
          engine,
          engine instanceof StackEngine ? suspects : List.of());
    }
    StackEngine engine = watchable(games);
    String title = toString();
    return runner.aside(
        () -> further.plan(Totals.MEASURES, suspects, game -> record(engine, game, title)));
  }

  private StackEngine watchable(int games) {
    Require.between(
        "the blocks of a game that is kept turn by turn", blocks, 1, MOST_BLOCKS_TO_KEEP);
    return MonominoEngines.general(seed, blocks, green(), games);
  }

  private FurtherMeasures.Played record(StackEngine engine, int game, String title) {
    int[][] columns = new int[HISTORY.size()][blocks];
    List<Totals> story = new ArrayList<>(List.of(new Totals(0, 0, 0, 0, 0, 0)));
    engine.watch(
        game,
        (block, after) -> {
          int turn = story.size();
          Totals before = story.get(turn - 1);
          story.add(after);
          int[] row = {
            turn,
            block.type(),
            block.row(),
            block.column(),
            after.score() - before.score(),
            after.droppedLines() - before.droppedLines(),
            after.droppedTiles() - before.droppedTiles(),
            after.score(),
            after.tiles()
          };
          for (int i = 0; i < row.length; i++) {
            columns[i][turn - 1] = row[i];
          }
        });
    double[] stock = new double[Totals.MEASURES.size()];
    story.get(blocks).write(stock, 0);
    return new FurtherMeasures.Played(
        stock, Tables.ofInts("Game " + game + ": " + title, HISTORY, columns));
  }

  private OneBoardGame green() {
    Player player = strategy instanceof StockStrategy stock ? stock.player : Player.OWN;
    return new OneBoardGame(empty, gravity, mix, player, strategy::column);
  }

  private RandomGames with(Board board) {
    return new RandomGames(seed, threads, blocks, board, gravity, mix, strategy, further);
  }

  /** Names the length, whatever differs from the judge's rules, and the seed. */
  @Override
  public String toString() {
    return "Monominodomino, "
        + Words.count(blocks, "block")
        + (empty.equals(Board.empty().withGravity(gravity))
            ? ""
            : ", width "
                + empty.width()
                + ", depth "
                + empty.depth()
                + " ("
                + empty.lightDepth()
                + " light)")
        + (gravity == Gravity.LINES ? "" : ", gravity " + gravity)
        + (mix.equals(Mix.EVEN) ? "" : ", mix " + mix)
        + (strategy.equals(Strategy.RANDOM)
            ? ""
            : ", " + (strategy instanceof StockStrategy ? strategy : "your own") + " strategy")
        + ", seed "
        + seed;
  }
}
