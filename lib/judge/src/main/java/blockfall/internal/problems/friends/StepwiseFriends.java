package blockfall.internal.problems.friends;

import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Friends 4 Block in steps as small as a learner's, so that a known mistake is one replaced step.
 * With none replaced it plays by the rules, and a test holds it to them.
 */
public final class StepwiseFriends {
  UnaryOperator<Grid> read = board -> board;
  MatchRule match = MatchRule.SQUARES;
  ToIntBiFunction<Grid, Set<Cell>> count = (board, matched) -> matched.size();
  Predicate<Cell> empties = cell -> true;
  UnaryOperator<Grid> fall = Gravity.TILES::apply;
  int removed;

  /** Returns the answer. */
  public String play(Grid start) {
    Grid board = read.apply(start);
    for (Set<Cell> matched = match.match(board); !matched.isEmpty(); matched = match.match(board)) {
      removed += count.applyAsInt(board, matched);
      board = fall.apply(board.without(matched.stream().filter(empties).toList()));
    }
    return Integer.toString(removed);
  }

  /** Returns the cells of each rectangle of that size which holds one letter, in reading order. */
  public static List<List<Cell>> patches(Grid board, int rows, int columns) {
    List<List<Cell>> found = new ArrayList<>();
    for (Cell corner : board.cells()) {
      IntFunction<Cell> nth =
          i -> new Cell(corner.row() + i / columns, corner.column() + i % columns);
      List<Cell> patch = IntStream.range(0, rows * columns).mapToObj(nth).toList();
      char letter = board.at(corner.row(), corner.column());
      if (board.contains(corner.row() + rows - 1, corner.column() + columns - 1)
          && patch.stream().allMatch(cell -> board.at(cell.row(), cell.column()) == letter)) {
        found.add(patch);
      }
    }
    return found;
  }
}
