package blockfall.internal.engine.states;

import blockfall.grid.Gravity;
import blockfall.internal.Require;
import blockfall.internal.engine.dealing.Mix;
import blockfall.internal.task.Seeded;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Green or blue as a game of its own: the empty board, the mix as this board sees it, and who
 * plays. Both are kept upright, so the same code serves the two.
 */
public record OneBoardGame(Board empty, Gravity gravity, Mix mix, Player player, Chooser chooser) {
  /** A stock strategy's name, or OWN. Only someone's own may give two answers to one question. */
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
      String fault = "The strategy chose column %d for a block of type %d. Expected 0 to %d.";
      throw Require.refusal(fault + " The board was:\n%s", column, type, last, board);
    }
    return column;
  }

  /** Returns this side's moves as a table, unless it has too many states or tosses coins. */
  public Optional<StateTable> table(long mostStates) {
    if (isRandom()) {
      return StateTable.ofEveryMove(empty);
    }
    int[] types = types();
    AtomicBoolean tossed = new AtomicBoolean();
    RandomGenerator source = new Seeded(0, 0);
    RandomGenerator coins =
        () -> {
          tossed.set(true);
          return source.nextLong();
        };
    return StateTable.explore(
        empty,
        types.length,
        states -> states > mostStates || tossed.get(),
        (board, move) -> new Block(types[move], 0, choose(board, types[move], coins)));
  }

  /** Returns the types that can come. In a strategy's table, they are the moves. */
  private int[] types() {
    return IntStream.rangeClosed(1, 3).filter(type -> mix.chance(type) > 0).toArray();
  }

  /** Returns the number of the move in {@link #table} that a drawn block leads to. */
  public int moveNumber(Block drawn) {
    return isRandom()
        ? StateTable.moveNumber(drawn.type(), drawn.column(), empty.width())
        : Arrays.binarySearch(types(), drawn.type());
  }

  /** Returns the chance of each move in {@link #table}. */
  public double[] chances() {
    return isRandom()
        ? StateTable.everyMove(empty.width()).stream()
            .mapToDouble(move -> mix.chance(move.type()) / Mix.columns(move.type(), empty.width()))
            .toArray()
        : IntStream.of(types()).mapToDouble(mix::chance).toArray();
  }

  /** A strategy, as the engines call it. */
  public interface Chooser {
    int column(Board board, int type, RandomGenerator random);
  }
}
