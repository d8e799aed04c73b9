package blockfall.internal.engine.friends;

import static java.util.Objects.requireNonNull;

import blockfall.friends.Groups;
import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Grid;

/** A match rule at work on {@link Columns}. */
@FunctionalInterface
interface Matcher {
  /** Marks the tiles that match. */
  void mark();

  static Matcher of(MatchRule rule, Columns board) {
    if (rule instanceof Groups groups) {
      return new GroupMatcher(board, groups.leastSize());
    }
    return rule.equals(MatchRule.SQUARES) ? squares(board) : asking(rule, board);
  }

  private static Matcher squares(Columns board) {
    long[] corners = board.newSet(); // the lower left ones
    return () -> {
      board.compare();
      int stride = board.stride;
      long[] right = board.likeRight;
      long carried = 0;
      for (int at = stride; at < board.end; at++) {
        corners[at] = right[at] & Columns.above(right, at) & board.likeAbove[at];
        long lower = corners[at] | corners[at - stride];
        board.marked[at] = lower | (lower << 1) | carried;
        carried = lower >>> 63;
      }
    };
  }

  /** Shows the board to someone's own rule. */
  private static Matcher asking(MatchRule rule, Columns board) {
    return () -> {
      Grid grid = board.grid();
      for (Cell cell :
          requireNonNull(
              rule.match(grid), "The match rule returned null, and not a set of cells.")) {
        if (!grid.isEmpty(cell.row(), cell.column())) {
          board.mark(cell.row(), cell.column());
        }
      }
    };
  }
}
