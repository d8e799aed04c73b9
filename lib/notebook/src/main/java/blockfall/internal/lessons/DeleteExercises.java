package blockfall.internal.lessons;

import blockfall.grid.Grid;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import blockfall.internal.problems.monomino.StepwiseMonomino;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;

/** The exercises of notebook 2. */
public final class DeleteExercises {
  private DeleteExercises() {}

  /** How many rows of green are full. */
  public static ExerciseCheck countFullRows(ToIntFunction<int[][]> method) {
    return Positions.afterMove(
        moved ->
            ExerciseCase.about(
                "countFullRows(green)",
                moved.grid().toInts(),
                moved.fullLines().size(),
                method::applyAsInt),
        "Any row can be full, and not only the one at the wall. Two can be full together, so do not"
            + " stop at the first.");
  }

  /** Taking one column out of blue. */
  public static ExerciseCheck removeColumn(ObjIntConsumer<int[][]> method) {
    return Positions.lastTurn(
        (before, block) -> {
          Grid moved = before.move(block).grid();
          int line = 5 - block.row();
          return ExerciseCase.changing(
              "removeColumn(blue, " + line + ")",
              moved.transposed().toInts(),
              StepwiseMonomino.remove(moved, line).transposed().toInts(),
              board -> method.accept(board, line));
        },
        "In each row, start at the removed column and walk left, copying each cell from its left"
            + " neighbour. Go all the way, and then empty column 0.");
  }

  /** Deleting every full row, for a point each. */
  public static ExerciseCheck deleteFullRows(ToIntFunction<int[][]> method) {
    return Positions.afterMove(
        moved ->
            ExerciseCase.of(
                "deleteFullRows(green)",
                moved.grid().toInts(),
                moved.fullLines().size(),
                moved.delete().gravity().grid().toInts(),
                method::applyAsInt),
        "After a delete, another row sits at the same index, and it may be full too. Every row"
            + " above the deleted one shifts, the light rows included, and holes stay. If you build"
            + " a fresh board, copy it back into the given array.");
  }

  /** Deleting every full column of blue, for a point each. */
  public static ExerciseCheck deleteFullColumns(ToIntFunction<int[][]> method) {
    return Positions.afterMove(
        moved ->
            ExerciseCase.of(
                "deleteFullColumns(blue)",
                moved.transposed().grid().toInts(),
                moved.fullLines().size(),
                moved.delete().gravity().transposed().grid().toInts(),
                method::applyAsInt),
        "After a delete, another column sits at the same index, and it may be full too. Every"
            + " column to the left of the deleted one shifts, the light columns included, and holes"
            + " stay.");
  }
}
