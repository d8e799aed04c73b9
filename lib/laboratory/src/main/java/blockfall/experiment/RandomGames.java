package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.grid.Gravity;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.engine.Engine;
import blockfall.internal.engine.dealing.Mix;
import blockfall.internal.engine.monomino.MonominoEngines;
import blockfall.internal.engine.monomino.StackEngine;
import blockfall.internal.engine.monomino.TableEngine;
import blockfall.internal.engine.monomino.Totals;
import blockfall.internal.engine.states.BothBoards;
import blockfall.internal.engine.states.OneBoardGame;
import blockfall.internal.engine.states.OneBoardGame.Player;
import blockfall.internal.engine.states.StateTable;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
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
 * dropped_tiles}. A game's {@link #history} has a row per block: {@code turn}, {@code type}, {@code
 * row}, {@code column}; that turn's {@code points}, {@code dropped_lines} and {@code
 * dropped_tiles}; and the {@code score} and {@code tiles} after it.
 */
public final class RandomGames extends Experiment {
  private static final int MOST_BLOCKS_TO_KEEP = 100_000;

  private static final int LEAST_BLOCKS_TO_CHECK = 100_000;
  private static final int BLOCKS_TO_CHECK_PER_ROOT = 50;

  // Each is set only while a copy is being made.
  private int blocks = 100;
  private Board empty = Board.empty();
  private Gravity gravity = Gravity.LINES;
  private Mix mix = Mix.EVEN;
  private Strategy strategy = Strategy.RANDOM;

  private RandomGames(long seed) {
    super(seed, Totals.MEASURES);
  }

  /** Starts from games of 100 blocks under the rules of 20061, with each type equally likely. */
  public static RandomGames seeded(long seed) {
    return new RandomGames(seed);
  }

  /** Sets the length of a game. */
  public RandomGames withBlocks(int blocks) {
    return with(
        copy -> copy.blocks = Require.between("a number of blocks", blocks, 1, 100_000_000));
  }

  /** Sets the number of cells in a line, which is also the side of red. */
  public RandomGames withWidth(int width) {
    return with(copy -> copy.empty = Board.empty(width, empty.depth(), empty.lightDepth()));
  }

  /** Sets the number of lines on a board, the light ones included. */
  public RandomGames withDepth(int depth) {
    return with(copy -> copy.empty = Board.empty(empty.width(), depth, empty.lightDepth()));
  }

  /** Sets how many of a board's lines are light. */
  public RandomGames withLightDepth(int lightDepth) {
    return with(copy -> copy.empty = Board.empty(empty.width(), empty.depth(), lightDepth));
  }

  /** Sets the gravity. 20061 has LINES, and 19235 has PIECES. */
  public RandomGames withGravity(Gravity gravity) {
    return with(copy -> copy.gravity = requireNonNull(gravity, "gravity"));
  }

  /** Sets how often types 1, 2 and 3 come, as weights from 0 to 1,000. */
  public RandomGames withMix(int singles, int flats, int uprights) {
    return with(copy -> copy.mix = new Mix(singles, flats, uprights));
  }

  /** Sets who places the blocks. With one seed, every strategy meets the same types in a game. */
  public RandomGames withStrategy(Strategy strategy) {
    return with(copy -> copy.strategy = requireNonNull(strategy, "strategy"));
  }

  @Override
  public RandomGames withThreads(int threads) {
    return (RandomGames) super.withThreads(threads);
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
  public RandomGames withMeasure(String name, Function<Table, ?> measure) {
    return with(copy -> copy.addMeasure(name, measure));
  }

  /** Solves these games exactly, or refuses if a board has more than 100,000 states. */
  public ExactGames exact() {
    OneBoardGame green = green();
    BothBoards tables =
        BothBoards.of(green, StateTable.MOST_STATES).orElseThrow(() -> ExactGames.refusal(green));
    return new ExactGames(checked(tables, 0), blocks);
  }

  @Override
  public Trace<Monomino> replay(int game) {
    List<Block> played = new ArrayList<>();
    watchable(1).watch(requireGameNumber(game), (block, totals) -> played.add(block));
    return Monomino.empty(empty.width(), empty.depth(), empty.lightDepth())
        .withGravity(gravity)
        .trace(played);
  }

  @Override
  long work() {
    return blocks;
  }

  @Override
  Plan stockPlan(int games) {
    OneBoardGame green = green();
    List<Measure> measures = Measure.ofInts(Totals.MEASURES);
    long all = (long) games * blocks;
    BothBoards tables = MonominoEngines.tables(green, all).orElse(null);
    return tables == null
        ? new Plan(measures, MonominoEngines.general(seed, blocks, green, games), suspects())
        : new Plan(measures, new TableEngine(seed, blocks, checked(tables, all)), List.of());
  }

  @Override
  List<String> suspects() {
    return strategy instanceof StockStrategy ? List.of() : List.of("strategy");
  }

  @Override
  IntFunction<Played> watcher(int games) {
    StackEngine engine = watchable(games);
    return game -> watch(engine, game);
  }

  /** Tables remember a strategy's answers, so games from them must match those that ask it. */
  private BothBoards checked(BothBoards tables, long allBlocks) {
    if (tables.game().player() == Player.OWN) {
      int length = Math.min(blocks, 1000);
      double toCheck =
          Math.max(LEAST_BLOCKS_TO_CHECK, BLOCKS_TO_CHECK_PER_ROOT * Math.sqrt((double) allBlocks));
      Engine remembering = new TableEngine(seed, length, tables);
      Plan plan = new Plan(Measure.ofInts(Totals.MEASURES), remembering, suspects());
      new Repeatability(plan, new StackEngine(seed, length, tables.game(), null))
          .require((int) (toCheck / length));
    }
    return tables;
  }

  private StackEngine watchable(int games) {
    Require.between(
        "the blocks of a game that is kept turn by turn", blocks, 1, MOST_BLOCKS_TO_KEEP);
    return MonominoEngines.general(seed, blocks, green(), games);
  }

  private Played watch(StackEngine engine, int game) {
    List<Block> played = new ArrayList<>();
    List<Totals> story = new ArrayList<>(List.of(new Totals(0, 0, 0, 0, 0, 0)));
    engine.watch(
        game,
        (block, after) -> {
          played.add(block);
          story.add(after);
        });
    double[] stock = new double[Totals.MEASURES.size()];
    story.get(blocks).write(stock, 0);
    Function<ToIntFunction<Totals>, IntUnaryOperator> gain =
        total -> i -> total.applyAsInt(story.get(i + 1)) - total.applyAsInt(story.get(i));
    return new Played(
        stock,
        Table.create(
            column("turn", blocks, i -> i + 1),
            column("type", blocks, i -> played.get(i).type()),
            column("row", blocks, i -> played.get(i).row()),
            column("column", blocks, i -> played.get(i).column()),
            column("points", blocks, gain.apply(Totals::score)),
            column("dropped_lines", blocks, gain.apply(Totals::droppedLines)),
            column("dropped_tiles", blocks, gain.apply(Totals::droppedTiles)),
            column("score", blocks, i -> story.get(i + 1).score()),
            column("tiles", blocks, i -> story.get(i + 1).tiles())));
  }

  private OneBoardGame green() {
    Player player =
        strategy instanceof StockStrategy stock ? Player.valueOf(stock.name()) : Player.OWN;
    return new OneBoardGame(empty.withGravity(gravity), gravity, mix, player, strategy::column);
  }

  private RandomGames with(Consumer<RandomGames> change) {
    return with(this, change);
  }

  /** Names the length, whatever differs from the judge's rules, and the seed. */
  @Override
  public String toString() {
    String size =
        Words.format(
            ", width %d, depth %d (%d light)", empty.width(), empty.depth(), empty.lightDepth());
    Object player = strategy instanceof StockStrategy ? strategy : "your own";
    return ("Monominodomino, " + Words.count(blocks, "block"))
        + (empty.equals(Board.empty()) ? "" : size)
        + (gravity == Gravity.LINES ? "" : ", gravity " + gravity)
        + (mix.equals(Mix.EVEN) ? "" : ", mix " + mix)
        + (strategy.equals(Strategy.RANDOM) ? "" : ", " + player + " strategy")
        + (", seed " + seed);
  }
}
