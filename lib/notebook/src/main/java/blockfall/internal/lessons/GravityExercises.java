package blockfall.internal.lessons;

import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** The exercises of notebook 6. */
public final class GravityExercises {
  private GravityExercises() {}

  /** How far one tile falls. It is asked of every tile. */
  public static ExerciseCheck fallDistance(Method3<char[][], Integer, Integer, Integer> method) {
    return Positions.afterDelete(
        grid -> {
          Map<Cell, Integer> distances = new HashMap<>();
          Gravity.TILES
              .moves(grid)
              .forEach(move -> distances.put(move.from(), move.to().row() - move.from().row()));
          return ExerciseCase.about(
              "fallDistance(board, row, column), asked of every tile",
              grid.toChars(),
              digits(grid, cell -> distances.getOrDefault(cell, 0)),
              board -> digits(grid, cell -> method.apply(board, cell.row(), cell.column())));
        },
        "The tiles below fall too. So count every empty cell below this one, down to the last row,"
            + " and not only those right under it.");
  }

  /** Gravity for single tiles. */
  public static ExerciseCheck settle(Consumer<char[][]> method) {
    return Positions.afterDelete(
        grid ->
            ExerciseCase.changing(
                "settle(board)", grid.toChars(), Gravity.TILES.apply(grid).toChars(), method),
        "There are board[0].length columns. Take each from the bottom up, as far as row 0. A tile"
            + " may have to fall through several gaps, and the cell that it leaves must become a"
            + " dot.");
  }

  /** Writes a number on each tile, as a digit so that 0 is seen too. */
  private static char[][] digits(Grid grid, ToIntFunction<Cell> number) {
    char[][] digits = grid.toChars();
    for (Cell cell : grid.cells()) {
      int value = number.applyAsInt(cell);
      digits[cell.row()][cell.column()] = 0 <= value && value < 10 ? (char) ('0' + value) : '?';
    }
    return digits;
  }
}
