package blockfall.check;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The known ways to get full lines, and what falls after them, wrong. */
final class WrongDeletes {
  private WrongDeletes() {}

  static Map<Mistake, List<Supplier<WrongGame>>> ofShiftingLines() {
    Gravity lines = Gravity.LINES;
    return Map.of(
        Mistake.ONE_OF_TWO,
            List.of(
                deleting(lines, WrongDeletes::skipping),
                deleting(lines, (game, board) -> game.clear(board, lowest(board))),
                deleting(lines, (game, board) -> game.clear(board, highest(board)))),
        Mistake.ONLY_AT_WALL,
            List.of(
                deleting(lines, (game, board) -> atWall(game, atWall(game, board))),
                deleting(lines, WrongDeletes::atWall)),
        Mistake.LIGHT_LEFT_BEHIND,
            List.of(
                deleting(lines, (game, board) -> shiftingDarkRows(game, board, 2, true)),
                deleting(lines, (game, board) -> shiftingDarkRows(game, board, 1, false))),
        Mistake.THINGS_FALL,
            List.of(
                () -> new WrongGame(Gravity.PIECES),
                () -> new WrongGame(Gravity.TILES),
                deleting(Gravity.PIECES, WrongDeletes::once),
                deleting(Gravity.TILES, WrongDeletes::once)));
  }

  static Map<Mistake, List<Supplier<WrongGame>>> ofFallingPieces() {
    Gravity pieces = Gravity.PIECES;
    return Map.of(
        Mistake.LINES_SHIFT, List.of(() -> new WrongGame(Gravity.LINES)),
        Mistake.DOMINOES_BREAK, List.of(() -> new WrongGame(Gravity.TILES)),
        Mistake.NO_CHAIN, List.of(deleting(pieces, WrongDeletes::once)),
        Mistake.ONE_AT_A_TIME, List.of(deleting(pieces, WrongDeletes::oneAtATime)));
  }

  private static Supplier<WrongGame> deleting(
      Gravity gravity, BiFunction<WrongGame, Grid, Grid> delete) {
    return () ->
        new WrongGame(gravity) {
          @Override
          Grid delete(Grid board) {
            return delete.apply(this, board);
          }
        };
  }

  private static Grid once(WrongGame game, Grid board) {
    return game.clear(board, WrongGame.fullRows(board));
  }

  /** Walks up from the wall, and so steps over the row that has just shifted into a deleted one. */
  private static Grid skipping(WrongGame game, Grid start) {
    Grid board = start;
    for (int row = 5; row >= 0; row--) {
      board = board.tilesInRow(row) == 4 ? game.clear(board, List.of(row)) : board;
    }
    return board;
  }

  private static Grid atWall(WrongGame game, Grid board) {
    return board.tilesInRow(5) == 4 ? game.clear(board, List.of(5)) : board;
  }

  /** Copies rows down only from the given one, which is then emptied or is left as it was. */
  private static Grid shiftingDarkRows(WrongGame game, Grid board, int top, boolean emptyTop) {
    char[][] rows = board.unjoined().toChars();
    for (int full : WrongGame.fullRows(board)) {
      game.score++;
      System.arraycopy(rows, top, rows, top + 1, Math.max(0, full - top));
      rows[top] = emptyTop ? "....".toCharArray() : rows[top];
    }
    return Grid.of(rows);
  }

  private static Grid oneAtATime(WrongGame game, Grid start) {
    Grid board = start;
    while (!WrongGame.fullRows(board).isEmpty()) {
      board = game.clear(board, lowest(board));
    }
    return board;
  }

  private static List<Integer> lowest(Grid board) {
    return WrongGame.fullRows(board).stream().sorted(Comparator.reverseOrder()).limit(1).toList();
  }

  private static List<Integer> highest(Grid board) {
    return WrongGame.fullRows(board).stream().limit(1).toList();
  }
}
