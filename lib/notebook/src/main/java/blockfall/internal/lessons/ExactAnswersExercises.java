package blockfall.internal.lessons;

import blockfall.grid.Grid;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The exercises of notebook 9. */
public final class ExactAnswersExercises {
  private ExactAnswersExercises() {}

  /** A 16-bit number back to a board. */
  public static ExerciseCheck decode(IntFunction<int[][]> method) {
    return Positions.lastTurn(
        (before, block) -> {
          Grid grid = before.turn(block).after().grid();
          int code =
              grid.cells().stream()
                  .mapToInt(cell -> 1 << (4 * (5 - cell.row()) + cell.column()))
                  .sum();
          return ExerciseCase.plain(
              "decode(" + code + ")", grid.toInts(), () -> method.apply(code));
        },
        "The cell at row, column is bit 4 * (5 - row) + column. Shift the number right by that"
            + " much, and keep the last bit with & 1.");
  }

  /** The chances of the states one fair move later. */
  public static ExerciseCheck spread(BiFunction<double[], int[][], double[]> method) {
    return ExerciseCheck.of(
        NumberCases.of(7, 0, 2),
        n -> {
          double[] chances =
              IntStream.range(0, 3).mapToDouble(state -> state == n.get(6) ? 0.5 : 0.25).toArray();
          int[][] next =
              IntStream.range(0, 3)
                  .mapToObj(state -> new int[] {n.get(2 * state), n.get(2 * state + 1)})
                  .toArray(int[][]::new);
          double[] later = new double[3];
          IntStream.range(0, 6).forEach(entry -> later[n.get(entry)] += chances[entry / 2] / 2);
          return ExerciseCase.plain(
              "spread(" + TextLayout.value(chances) + ", " + TextLayout.value(next) + ")",
              later,
              () -> method.apply(chances, next));
        },
        "Fill a new array. Each move carries an equal part of its state's chance, and several can"
            + " arrive in one state, so add and do not overwrite.");
  }
}
