package blockfall.internal.lessons;

import blockfall.grid.Grid;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import java.util.function.UnaryOperator;

/** The exercises of notebook 4. */
public final class WholeGameExercises {
  private WholeGameExercises() {}

  /** Exchanging rows and columns. */
  public static ExerciseCheck transpose(UnaryOperator<int[][]> method) {
    return Positions.lastTurn(
        (before, block) -> {
          Grid moved = before.move(block).grid();
          Grid given = block.row() % 2 == 0 ? moved : moved.transposed();
          return ExerciseCase.about(
              "transpose(board)", given.toInts(), given.transposed().toInts(), method::apply);
        },
        "The result has board[0].length rows and board.length columns, and result[column][row] is"
            + " board[row][column].");
  }

  /** The type and column with which a block enters upright blue. */
  public static ExerciseCheck forBlue(Method3<Integer, Integer, Integer, int[]> method) {
    return Positions.lastTurn(
        (before, block) ->
            ExerciseCase.plain(
                "forBlue(" + block.type() + ", " + block.row() + ", " + block.column() + ")",
                new int[] {block.transposed().type(), block.transposed().column()},
                () -> method.apply(block.type(), block.row(), block.column())),
        "Two things change: the column is x, and types 2 and 3 change places. Type 1 stays.");
  }
}
