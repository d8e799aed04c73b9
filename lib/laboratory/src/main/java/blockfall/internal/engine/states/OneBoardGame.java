package blockfall.internal.engine.states;

import blockfall.grid.Gravity;
import blockfall.internal.engine.dealing.Mix;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Green or blue as a game of its own: the empty board, the mix as this board sees it, and who
 * plays. Both are kept upright, so the same code serves the two.
 */
public record OneBoardGame(Board empty, Gravity gravity, Mix mix, Player player, Chooser chooser) {
  /** What is known about the chooser. Only someone's own may give two answers to one question. */
  public enum Player {
    RANDOM,
    GREEDY,
    PERFECT,
    OWN
  }

  public OneBoardGame {
    if (player == Player.PERFECT) {
      chooser = Planner.bestStrategy(empty, mix);
    }
  }

  public boolean isRandom() {
    return player == Player.RANDOM;
  }

  /** Tells whether the chooser must be shown each board. The engines know the other players. */
  public boolean isAsked() {
    return player == Player.OWN || player == Player.PERFECT;
  }

  /** Returns the other board's game, if this is green's. */
  public OneBoardGame blue() {
    return new OneBoardGame(empty, gravity, mix.transposed(), player, chooser);
  }

  /** Asks the strategy for a column, and holds it to the board. */
  public int choose(Board board, int type, RandomGenerator random) {
    int column = chooser.column(board, type, random);
    int last = Mix.columns(type, board.width()) - 1;
    if (column < 0 || column > last) {
      throw new IllegalArgumentException(
          "The strategy chose column %d for a block of type %d. Expected 0 to %d. The board was:\n%s"
              .formatted(column, type, last, board));
    }
    return column;
  }

  /** Returns this side's moves as a table, unless it has too many states or tosses coins. */
  public Optional<StateTable> table(long mostStates) {
    if (isRandom()) {
      return StateTable.ofEveryMove(empty);
    }
    int[] types = types();
    try {
      return StateTable.explore(
          empty,
          types.length,
          mostStates,
          (board, move) -> new Block(types[move], 0, chooseWithoutCoins(board, types[move])));
    } catch (Tossed e) {
      return Optional.empty();
    }
  }

  /** Thrown to learn that a strategy tosses coins, and so cannot be written into a table. */
  private static final class Tossed extends RuntimeException implements RandomGenerator {
    private static final long serialVersionUID = 1;
    private boolean thrown;

    Tossed() {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }

    @Override
    public long nextLong() {
      thrown = true;
      throw this;
    }
  }

  private int chooseWithoutCoins(Board board, int type) {
    Tossed coins = new Tossed();
    int column = choose(board, type, coins);
    if (coins.thrown) {
      throw coins; // the strategy has caught it
    }
    return column;
  }

  /** Returns the types that can come. In a strategy's table, they are the moves. */
  private int[] types() {
    return IntStream.rangeClosed(1, 3).filter(type -> mix.chance(type) > 0).toArray();
  }

  /** Returns what gives the number of the move in {@link #table} that a drawn block leads to. */
  public ToIntFunction<Block> moveNumbers() {
    int width = empty.width();
    int[] ofType = new int[4];
    int[] types = types();
    for (int move = 0; move < types.length; move++) {
      ofType[types[move]] = move;
    }
    return isRandom()
        ? drawn -> StateTable.moveNumber(drawn.type(), drawn.column(), width)
        : drawn -> ofType[drawn.type()];
  }

  /** Returns the chance of each move in {@link #table}. */
  public double[] chances() {
    return isRandom()
        ? StateTable.everyMove(empty.width()).stream()
            .mapToDouble(move -> mix.chance(move.type()) / Mix.columns(move.type(), empty.width()))
            .toArray()
        : IntStream.of(types()).mapToDouble(mix::chance).toArray();
  }
}
