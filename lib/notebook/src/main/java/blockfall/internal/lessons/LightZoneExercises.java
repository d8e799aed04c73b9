package blockfall.internal.lessons;

import blockfall.grid.Grid;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;

/** The exercises of notebook 3. */
public final class LightZoneExercises {
  private LightZoneExercises() {}

  /** How many of blue's light columns hold a tile. */
  public static ExerciseCheck lightColumns(ToIntFunction<int[][]> method) {
    return Positions.afterMove(
        moved ->
            ExerciseCase.about(
                "lightColumns(blue)",
                moved.transposed().grid().toInts(),
                moved.lightLines(),
                method::applyAsInt),
        "Count columns and not tiles: two tiles in one column are one line. Look at columns 0 and"
            + " 1, in all four rows.");
  }

  /** Pushing green down by k rows in one pass. */
  public static ExerciseCheck pushDown(ObjIntConsumer<int[][]> method) {
    return Positions.lastTurn(
        (before, block) -> {
          Grid moved = before.move(block).grid();
          int k = block.row() % 3; // the row on red has no effect on green
          return ExerciseCase.changing(
              "pushDown(green, " + k + ")",
              moved.toInts(),
              moved.shifted(k).toInts(),
              board -> method.accept(board, k));
        },
        "Fill the rows from the wall upward, each from the row k above it. The top k rows have"
            + " nothing above them, and must become empty.");
  }

  /** Everything that follows a move. */
  public static ExerciseCheck finishTurn(ToIntFunction<int[][]> method) {
    return Positions.afterMove(
        moved ->
            ExerciseCase.of(
                "finishTurn(green)",
                moved.grid().toInts(),
                moved.fullLines().size(),
                moved.delete().gravity().lightZone().grid().toInts(),
                method::applyAsInt),
        "Delete first, and only then count the light rows: the shift may have emptied one. To drop"
            + " two rows, remove row 5 twice. Dropped rows score nothing.");
  }
}
