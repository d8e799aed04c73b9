package blockfall.internal.lessons;

import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import java.util.Collections;
import java.util.function.ToIntFunction;
import tech.tablesaw.api.Table;

/** The exercises of notebook 8. */
public final class RandomBoardsExercises {
  private RandomBoardsExercises() {}

  /** The expected number of squares on a random board. */
  public static ExerciseCheck expectedSquares(Method3<Integer, Integer, Integer, Double> method) {
    return ExerciseCheck.of(
        NumberCases.of(3, 2, 26),
        n ->
            ExerciseCase.plain(
                "expectedSquares(" + n.get(0) + ", " + n.get(1) + ", " + n.get(2) + ")",
                (n.get(0) - 1.0) * (n.get(1) - 1.0) / Math.pow(n.get(2), 3),
                () -> method.apply(n.get(0), n.get(1), n.get(2))),
        "A corner has one row and one column fewer to choose from than a tile. The first tile of a"
            + " square may be anything; three more must agree with it.");
  }

  /** The number of the game with the most rounds. */
  public static ExerciseCheck longestCascade(ToIntFunction<Table> method) {
    return ExerciseCheck.of(
        NumberCases.of(4, 0, 5),
        rounds ->
            ExerciseCase.plain(
                "longestCascade(boards) where games 10 to 13 have the rounds " + rounds,
                10 + rounds.indexOf(Collections.max(rounds)),
                () -> method.applyAsInt(Positions.games("rounds", rounds))),
        "Return the value in the column \"game\", which need not be the row's position. Among"
            + " equals, take the first.");
  }
}
