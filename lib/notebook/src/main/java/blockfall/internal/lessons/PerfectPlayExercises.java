package blockfall.internal.lessons;

import blockfall.experiment.Strategy;
import blockfall.grid.Grid;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The exercises of notebook 10. */
public final class PerfectPlayExercises {
  private PerfectPlayExercises() {}

  /** How many empty cells have a tile somewhere above them. */
  public static ExerciseCheck holes(ToIntFunction<int[][]> method) {
    return Positions.lastTurn(
        (before, block) -> {
          Grid grid = before.turn(block).after().grid();
          Map<Integer, Integer> top = new HashMap<>();
          grid.cells().forEach(cell -> top.putIfAbsent(cell.column(), cell.row()));
          return ExerciseCase.about(
              "holes(green)",
              grid.toInts(),
              top.values().stream().mapToInt(row -> 6 - row).sum() - grid.tiles(),
              method::applyAsInt);
        },
        "Walk down each column. Once you have passed a tile, every empty cell is a hole, however"
            + " far below it.");
  }

  /** A strategy that scores more than the greedy one. */
  public static ExerciseCheck beatGreedy(Strategy strategy) {
    return new StrategyRace(strategy);
  }
}
