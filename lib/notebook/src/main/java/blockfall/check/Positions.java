package blockfall.check;

import static java.util.Comparator.comparingInt;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.engine.states.StateTable;
import blockfall.internal.exercise.Draws;
import blockfall.internal.exercise.RandomArrays;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Makes the arguments of the course's exercises. A draw of 0 always gives the plainest. */
final class Positions {
  private static final int MOST_BLOCKS = 16;
  private static final List<Block> MOVES = StateTable.everyMove(4);

  private Positions() {}

  /** A green board between two turns of a real game. */
  static Grid atRest(RandomGenerator random) {
    return played(random).grid();
  }

  /** A green board on which a block has just landed. Half of the blocks fill what they can. */
  static Grid landed(RandomGenerator random) {
    Board board = played(random);
    Block any = MOVES.get(random.nextInt(MOVES.size()));
    Stream<Board> choices = (random.nextBoolean() ? MOVES : List.of(any)).stream().map(board::move);
    return choices.max(comparingInt(moved -> moved.fullLines().size())).orElseThrow().grid();
  }

  /** A row on red for the type that has been drawn. */
  static int row(RandomGenerator random) {
    return random.nextInt(type(random) == 3 ? 3 : 4);
  }

  /** A column on red for the type that has been drawn. */
  static int column(RandomGenerator random) {
    return random.nextInt(type(random) == 2 ? 3 : 4);
  }

  /** Letters and empty cells, at least 2×2. X is among them, since some take it for a mark. */
  static char[][] letters(RandomGenerator random) {
    char[][] some = RandomArrays.of(7, 7, false, '.', 'A', 'B', 'X').letters(random);
    return Grid.empty(Math.max(2, some.length), Math.max(2, some[0].length))
        .with(Grid.of(some), 0, 0)
        .toChars();
  }

  /** Such letters, after they have fallen. */
  static char[][] settledLetters(RandomGenerator random) {
    return Gravity.TILES.apply(Grid.of(letters(random))).toChars();
  }

  /** The chances of three states. */
  static double[] chances(RandomGenerator random) {
    double[] chances = {0.25, 0.25, 0.25};
    chances[random.nextInt(3)] = 0.5;
    return chances;
  }

  /** Every block has a draw, played or not, so that one can go while the others stay. */
  private static Board played(RandomGenerator random) {
    int blocks = random.nextInt(MOST_BLOCKS + 1);
    int shaft = random.nextInt(8) - 4; // if it is a column, it stays open, and lines fill in pairs
    Board board = Board.empty();
    for (int i = 0; i < MOST_BLOCKS; i++) {
      int move = random.nextInt(MOVES.size() + 1) - 1;
      if (i < blocks
          && move >= 0
          && MOVES.get(move).cells().stream().noneMatch(cell -> cell.column() == shaft)) {
        board = board.turn(MOVES.get(move)).after();
      }
    }
    return board;
  }

  /** The type is the first number among the arguments. */
  private static int type(RandomGenerator random) {
    return (int)
        Draws.earlier(random).stream().filter(Integer.class::isInstance).findFirst().orElseThrow();
  }
}
