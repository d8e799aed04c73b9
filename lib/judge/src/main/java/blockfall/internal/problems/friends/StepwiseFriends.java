package blockfall.internal.problems.friends;

import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Friends 4 Block in steps as small as a learner's, so that a known mistake is one overridden
 * method. With nothing overridden it plays by the rules, and a test holds it to them.
 */
public class StepwiseFriends {
  /** Returns the answer. */
  public final String play(Grid start) {
    Grid board = start;
    int removed = 0;
    for (Set<Cell> matched = match(board); !matched.isEmpty(); matched = match(board)) {
      removed += count(board, matched);
      board = clear(board, matched);
    }
    return Integer.toString(removed);
  }

  Set<Cell> match(Grid board) {
    return MatchRule.SQUARES.match(board);
  }

  int count(Grid board, Set<Cell> matched) {
    return matched.size();
  }

  Grid clear(Grid board, Set<Cell> matched) {
    return fall(board.without(matched));
  }

  Grid fall(Grid board) {
    return Gravity.TILES.apply(board);
  }

  /** Returns the top left cell of every square, in reading order. */
  public static List<Cell> corners(Grid board) {
    return board.cells().stream()
        .filter(cell -> board.contains(cell.row() + 1, cell.column() + 1))
        .filter(
            cell ->
                square(cell)
                    .allMatch(
                        other ->
                            board.at(other.row(), other.column())
                                == board.at(cell.row(), cell.column())))
        .toList();
  }

  static Stream<Cell> square(Cell corner) {
    return IntStream.range(0, 4)
        .mapToObj(i -> new Cell(corner.row() + i / 2, corner.column() + i % 2));
  }
}
