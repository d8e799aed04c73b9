package blockfall.internal.lessons;

import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;

/** The exercises of notebook 11. */
public final class ChangedRulesExercises {
  private ChangedRulesExercises() {}

  /** The most that any player can score per block, on both boards. */
  public static ExerciseCheck ceiling(ToDoubleBiFunction<Integer, Double> method) {
    return ExerciseCheck.of(
        new NumberCases(List.of(2, 0), List.of(12, 4)),
        n ->
            ExerciseCase.plain(
                "ceiling(" + n.get(0) + ", " + n.get(1) / 4.0 + ")",
                2 * (1 + n.get(1) / 4.0) / n.get(0),
                () -> method.applyAsDouble(n.get(0), n.get(1) / 4.0)),
        "A block brings one tile, and one more if it is a domino, to each of two boards. A point"
            + " uses up a line of tiles.");
  }

  /** The match rule of Puyo Puyo, tried first on that problem's official sample. */
  public static ExerciseCheck puyoPuyo(MatchRule rule) {
    return ExerciseCheck.of(
        new PuyoCases(),
        grid ->
            ExerciseCase.about(
                "your rule on this board",
                grid.toChars(),
                Positions.flags(grid, MatchRule.groups(4).match(grid)::contains),
                board -> {
                  Set<Cell> matched = rule.match(grid);
                  return matched == null ? null : Positions.flags(grid, matched::contains);
                }),
        "A group is joined by sides and not by corners, and has four tiles or more. Every such"
            + " group goes in the same round. Empty cells form no group.");
  }
}
