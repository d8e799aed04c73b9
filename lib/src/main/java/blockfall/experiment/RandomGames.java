package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.grid.Gravity;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Seeded;
import blockfall.internal.Words;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import blockfall.monomino.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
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
  private static final List<String> MEASURES =
      List.of(
          "score",
          "tiles",
          "green_score",
          "blue_score",
          "green_tiles",
          "blue_tiles",
          "dropped_lines",
          "dropped_tiles");

  /** Below this many blocks in all, the readable rules finish before a table could be built. */
  private static final long BLOCKS_WORTH_A_TABLE = 50_000;

  private static final int MOST_BLOCKS_TO_KEEP = 100_000;

  record Totals(
      int greenScore,
      int blueScore,
      int greenTiles,
      int blueTiles,
      int droppedLines,
      int droppedTiles) {
    /** Lays out consecutive games as an {@link Engine} returns them. */
    static int[] of(int first, int count, IntFunction<Totals> play) {
      int[] values = new int[count * MEASURES.size()];
      for (int i = 0; i < count; i++) {
        Totals t = play.apply(first + i);
        int[] row = {
          t.greenScore + t.blueScore,
          t.greenTiles + t.blueTiles,
          t.greenScore,
          t.blueScore,
          t.greenTiles,
          t.blueTiles,
          t.droppedLines,
          t.droppedTiles
        };
        System.arraycopy(row, 0, values, i * row.length, row.length);
      }
      return values;
    }
  }

  private final int blocks;
  private final Board empty;
  private final Gravity gravity;
  private final Mix mix;
  private final Strategy strategy;

  private RandomGames(
      long seed,
      int threads,
      int blocks,
      Board empty,
      Gravity gravity,
      Mix mix,
      Strategy strategy) {
    super(seed, threads);
    this.blocks = Require.between("a number of blocks", blocks, 1, 100_000_000);
    this.empty = empty.withGravity(gravity);
    this.gravity = gravity;
    this.mix = mix;
    this.strategy = requireNonNull(strategy, "strategy");
  }

  /**
   * Starts from games of 100 blocks under the rules of 20061, with the three types equally likely.
   */
  public static RandomGames seeded(long seed) {
    return new RandomGames(
        seed, cores(), 100, Board.empty(), Gravity.LINES, Mix.EVEN, Strategy.RANDOM);
  }

  /** Sets the length of a game. */
  public RandomGames withBlocks(int blocks) {
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy);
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
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy);
  }

  /** Sets how often types 1, 2 and 3 come, as weights from 0 to 1,000. */
  public RandomGames withMix(int singles, int flats, int uprights) {
    return new RandomGames(
        seed, threads, blocks, empty, gravity, new Mix(singles, flats, uprights), strategy);
  }

  /** Sets who places the blocks. With one seed, every strategy meets the same types in a game. */
  public RandomGames withStrategy(Strategy strategy) {
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy);
  }

  @Override
  public RandomGames withThreads(int threads) {
    return new RandomGames(seed, threads, blocks, empty, gravity, mix, strategy);
  }

  /** Solves these games exactly, or refuses if a board has more than 100,000 states. */
  public ExactGames exact() {
    return new ExactGames(green(), blue(), blocks);
  }

  @Override
  public Trace<Monomino> replay(int game) {
    List<Block> played = new ArrayList<>();
    watch(game, (block, onGreen, onBlue) -> played.add(block));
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
    Table table =
        Tables.ofInts(
            "Game " + game + ": " + this,
            List.of(
                "turn",
                "type",
                "row",
                "column",
                "points",
                "dropped_lines",
                "dropped_tiles",
                "score",
                "tiles"),
            0);
    watch(
        game,
        (block, onGreen, onBlue) -> {
          int turns = table.rowCount();
          int points = onGreen.points() + onBlue.points();
          int score = points + (turns == 0 ? 0 : table.intColumn("score").getInt(turns - 1));
          Tables.append(
              table,
              turns + 1,
              block.type(),
              block.row(),
              block.column(),
              points,
              onGreen.droppedLines() + onBlue.droppedLines(),
              onGreen.droppedTiles() + onBlue.droppedTiles(),
              score,
              onGreen.after().tiles() + onBlue.after().tiles());
        });
    return table;
  }

  @Override
  List<String> measures() {
    return MEASURES;
  }

  @Override
  long work() {
    return blocks;
  }

  @Override
  Engine engine(int games) {
    return (long) games * blocks < BLOCKS_WORTH_A_TABLE
        ? readableEngine()
        : tableEngine().orElseGet(this::readableEngine);
  }

  Optional<Engine> tableEngine() {
    return TableEngine.of(seed, blocks, green(), blue());
  }

  Engine readableEngine() {
    OneBoardGame green = green();
    OneBoardGame blue = blue();
    return (first, count) ->
        Totals.of(first, count, game -> play(game, green, blue, (block, onGreen, onBlue) -> {}));
  }

  private interface Watcher {
    void see(Block block, Turn onGreen, Turn onBlue);
  }

  private void watch(int game, Watcher watcher) {
    Require.between(
        "the blocks of a game that is kept turn by turn", blocks, 1, MOST_BLOCKS_TO_KEEP);
    play(requireGameNumber(game), green(), blue(), watcher);
  }

  /**
   * Plays one game by the readable rules. Both boards are kept upright, as a strategy sees them.
   */
  private Totals play(int game, OneBoardGame greenSide, OneBoardGame blueSide, Watcher watcher) {
    Dice dice = new Dice(new Seeded(seed, game), mix.cards(empty.width()));
    RandomGenerator coins = new Seeded(seed, -1L - game);
    Board green = empty;
    Board blue = empty;
    Totals sum = new Totals(0, 0, 0, 0, 0, 0);
    for (int i = 0; i < blocks; i++) {
      Require.notInterrupted();
      Block block = mix.block(dice.roll(), empty.width());
      if (!greenSide.isRandom()) {
        int row = blueSide.choose(blue, block.transposed().type(), coins);
        block = new Block(block.type(), row, greenSide.choose(green, block.type(), coins));
      }
      Turn onGreen = green.turn(block);
      Turn onBlue = blue.turn(block.transposed());
      watcher.see(block, onGreen, onBlue);
      green = onGreen.after().simplified();
      blue = onBlue.after().simplified();
      sum =
          new Totals(
              sum.greenScore + onGreen.points(),
              sum.blueScore + onBlue.points(),
              green.tiles(),
              blue.tiles(),
              sum.droppedLines + onGreen.droppedLines() + onBlue.droppedLines(),
              sum.droppedTiles + onGreen.droppedTiles() + onBlue.droppedTiles());
    }
    return sum;
  }

  private OneBoardGame green() {
    return new OneBoardGame(empty, mix, strategy);
  }

  private OneBoardGame blue() {
    return new OneBoardGame(empty, mix.transposed(), strategy);
  }

  private RandomGames with(Board board) {
    return new RandomGames(seed, threads, blocks, board, gravity, mix, strategy);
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
