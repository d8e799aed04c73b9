package blockfall.internal.problems.monomino;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The known ways to get full lines, and what falls after them, wrong. */
final class DeleteVariants {
  private DeleteVariants() {}

  static Map<MonominoMistake, List<Supplier<StepwiseMonomino>>> ofShiftingLines() {
    Gravity lines = Gravity.LINES;
    return Map.of(
        MonominoMistake.ONE_OF_TWO,
        List.of(
            deleting(lines, DeleteVariants::skipping),
            deleting(lines, (game, board) -> game.clear(board, lowest(board))),
            deleting(lines, (game, board) -> game.clear(board, highest(board)))),
        MonominoMistake.STALE_ROWS,
        List.of(
            deleting(lines, (game, board) -> game.clear(board, fromTheWall(board))),
            deleting(
                lines,
                (game, board) ->
                    game.clear(
                        StepwiseMonomino.emptied(board, fromTheWall(board)), fromTheWall(board)))),
        MonominoMistake.ONLY_AT_WALL,
        List.of(
            deleting(lines, (game, board) -> atWall(game, atWall(game, board))),
            deleting(lines, DeleteVariants::atWall)),
        MonominoMistake.LIGHT_LEFT_BEHIND,
        List.of(
            deleting(lines, (game, board) -> shiftingDarkRows(game, board, 2, true)),
            deleting(lines, (game, board) -> shiftingDarkRows(game, board, 1, false))),
        MonominoMistake.THINGS_FALL,
        List.of(
            () -> new StepwiseMonomino(Gravity.PIECES),
            () -> new StepwiseMonomino(Gravity.TILES),
            deleting(Gravity.PIECES, DeleteVariants::once),
            deleting(Gravity.TILES, DeleteVariants::once)));
  }

  static Map<MonominoMistake, List<Supplier<StepwiseMonomino>>> ofFallingPieces() {
    Gravity pieces = Gravity.PIECES;
    return Map.of(
        MonominoMistake.LINES_SHIFT, List.of(() -> new StepwiseMonomino(Gravity.LINES)),
        MonominoMistake.DOMINOES_BREAK, List.of(() -> new StepwiseMonomino(Gravity.TILES)),
        MonominoMistake.NO_CHAIN, List.of(deleting(pieces, DeleteVariants::once)),
        MonominoMistake.ONE_AT_A_TIME, List.of(deleting(pieces, DeleteVariants::oneAtATime)));
  }

  private static Supplier<StepwiseMonomino> deleting(
      Gravity gravity, BiFunction<StepwiseMonomino, Grid, Grid> delete) {
    return () ->
        new StepwiseMonomino(gravity) {
          @Override
          Grid delete(Grid board) {
            return delete.apply(this, board);
          }
        };
  }

  private static Grid once(StepwiseMonomino game, Grid board) {
    return game.clear(board, StepwiseMonomino.fullRows(board));
  }

  /** Walks up from the wall, and so steps over the row that has just shifted into a deleted one. */
  private static Grid skipping(StepwiseMonomino game, Grid start) {
    Grid board = start;
    for (int row = 5; row >= 0; row--) {
      board = board.tilesInRow(row) == 4 ? game.clear(board, List.of(row)) : board;
    }
    return board;
  }

  private static Grid atWall(StepwiseMonomino game, Grid board) {
    return board.tilesInRow(5) == 4 ? game.clear(board, List.of(5)) : board;
  }

  /** Copies rows down only from the given one, which is then emptied or is left as it was. */
  private static Grid shiftingDarkRows(
      StepwiseMonomino game, Grid board, int top, boolean emptyTop) {
    char[][] rows = board.unjoined().toChars();
    for (int full : StepwiseMonomino.fullRows(board)) {
      game.score++;
      System.arraycopy(rows, top, rows, top + 1, Math.max(0, full - top));
      rows[top] = emptyTop ? "....".toCharArray() : rows[top];
    }
    return Grid.of(rows);
  }

  private static Grid oneAtATime(StepwiseMonomino game, Grid start) {
    Grid board = start;
    while (!StepwiseMonomino.fullRows(board).isEmpty()) {
      board = game.clear(board, lowest(board));
    }
    return board;
  }

  private static List<Integer> fromTheWall(Grid board) {
    return StepwiseMonomino.fullRows(board).stream().sorted(Comparator.reverseOrder()).toList();
  }

  private static List<Integer> lowest(Grid board) {
    return fromTheWall(board).stream().limit(1).toList();
  }

  private static List<Integer> highest(Grid board) {
    return StepwiseMonomino.fullRows(board).stream().limit(1).toList();
  }
}
