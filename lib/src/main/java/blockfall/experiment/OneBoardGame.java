package blockfall.experiment;

import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Green or blue as a game of its own: the empty board, the mix as this board sees it, and who
 * plays. Both are kept upright, so the same code serves the two.
 */
record OneBoardGame(Board empty, Mix mix, Strategy strategy) {
  /** Thrown to learn that a strategy tosses coins, and so cannot be written into a table. */
  private static final class Tossed extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  OneBoardGame {
    if (strategy.equals(Strategy.PERFECT)) {
      strategy = Planner.bestStrategy(empty, mix);
    }
  }

  boolean isRandom() {
    return strategy.equals(Strategy.RANDOM);
  }

  /** Asks the strategy for a column, and holds it to the board. */
  int choose(Board board, int type, RandomGenerator random) {
    int column = strategy.column(board, type, random);
    int last = Mix.columns(type, board.width()) - 1;
    if (column < 0 || column > last) {
      throw new IllegalArgumentException(
          "The strategy chose column %d for a block of type %d. Expected 0 to %d. The board was:\n%s"
              .formatted(column, type, last, board));
    }
    return column;
  }

  /** Returns this side's moves as a table, unless it has too many states or tosses coins. */
  Optional<StateTable> table() {
    if (isRandom()) {
      return StateTable.ofEveryMove(empty);
    }
    RandomGenerator tripwire =
        () -> {
          throw new Tossed();
        };
    int[] types = IntStream.rangeClosed(1, 3).filter(type -> mix.chance(type) > 0).toArray();
    try {
      return StateTable.explore(
          empty,
          types.length,
          (board, move) -> new Block(types[move], 0, choose(board, types[move], tripwire)));
    } catch (Tossed e) {
      return Optional.empty();
    }
  }

  /** Returns what gives the number of the move in {@link #table} that a drawn block leads to. */
  ToIntFunction<Block> moveNumbers() {
    List<Block> every = StateTable.everyMove(empty.width());
    return isRandom()
        ? drawn -> every.indexOf(new Block(drawn.type(), 0, drawn.column()))
        : drawn ->
            (int) IntStream.range(1, drawn.type()).filter(type -> mix.chance(type) > 0).count();
  }

  /** Returns the chance of each move in {@link #table}. */
  double[] chances() {
    return isRandom()
        ? StateTable.everyMove(empty.width()).stream()
            .mapToDouble(move -> mix.chance(move.type()) / Mix.columns(move.type(), empty.width()))
            .toArray()
        : IntStream.rangeClosed(1, 3)
            .mapToDouble(mix::chance)
            .filter(chance -> chance > 0)
            .toArray();
  }
}
