package blockfall.internal.engine;

import static blockfall.internal.engine.Columns.MARKS;
import static blockfall.internal.engine.Columns.nonZero;
import static blockfall.internal.engine.Columns.put;
import static blockfall.internal.engine.Columns.word;
import static java.util.Objects.requireNonNull;

import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Grid;

/** A match rule at work on {@link Columns}. */
@FunctionalInterface
interface Matcher {
  /** Marks the tiles that match. */
  void mark();

  /** A new square can only form where something fell, so this looks from there upward. */
  static Matcher squares(Columns board) {
    return () -> {
      for (int column = 1; column < board.columns; column++) {
        int changed = Math.min(board.changedFrom[column], board.changedFrom[column + 1]);
        int end = Math.min(board.height[column], board.height[column + 1]) - 1;
        // A word's eight cells hold the lower corners of seven squares.
        for (int place = Math.max(0, changed - 1); place < end; place += Long.BYTES - 1) {
          markSquares(board, column, place);
        }
      }
    };
  }

  /** Shows the board to someone's own rule. */
  static Matcher asking(MatchRule rule, Columns board) {
    return () -> {
      Grid grid = board.grid();
      for (Cell cell :
          requireNonNull(
              rule.match(grid), "The match rule returned null, and not a set of cells.")) {
        if (!grid.isEmpty(cell.row(), cell.column())) {
          board.mark(cell.column() + 1, board.rows - 1 - cell.row());
        }
      }
    };
  }

  private static void markSquares(Columns board, int column, int place) {
    int at = column * board.stride + place;
    long left = word(board.cells, at);
    long right = word(board.cells, at + board.stride);
    long across = left ^ right;
    long different = across | ((across | (left ^ (left << 8))) >>> 8);
    long corners = ~nonZero(different) & nonZero(left) & (MARKS >>> 8);
    if (corners != 0) {
      long marks = corners | (corners << 8);
      put(board.cells, at, left | marks);
      put(board.cells, at + board.stride, right | marks);
      int lowest = place + Long.numberOfTrailingZeros(corners) / Byte.SIZE;
      board.markedFrom[column] = Math.min(board.markedFrom[column], lowest);
      board.markedFrom[column + 1] = Math.min(board.markedFrom[column + 1], lowest);
    }
  }
}
