package blockfall.internal.lessons;

import blockfall.internal.Words;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntBiFunction;
import tech.tablesaw.api.Table;

/** The exercises of notebook 7. */
public final class RandomGamesExercises {
  private RandomGamesExercises() {}

  /** The share of a table's games with at least some score. */
  public static ExerciseCheck shareAtLeast(ToDoubleBiFunction<Table, Integer> method) {
    return ExerciseCheck.of(
        NumberCases.of(5, 0, 9),
        numbers -> {
          List<Integer> scores = numbers.subList(1, 5);
          int least = numbers.get(0);
          return ExerciseCase.plain(
              "shareAtLeast(games, " + least + ") with the scores " + scores,
              (double) scores.stream().filter(score -> score >= least).count() / scores.size(),
              () -> method.applyAsDouble(Positions.games("score", scores), least));
        },
        "\"At least\" includes the score itself. Dividing one int by another throws the fraction"
            + " away, so make one a double first.");
  }

  /** How many games give a margin of error. */
  public static ExerciseCheck gamesNeeded(ToIntBiFunction<Double, Double> method) {
    return ExerciseCheck.of(
        NumberCases.of(2, 1, 24),
        numbers -> {
          double sd = numbers.get(0);
          double margin = numbers.get(1) / 8.0 + 0.003; // never near a whole number of games
          return ExerciseCase.plain(
              Words.format("gamesNeeded(%.1f, %.3f)", sd, margin),
              (int) Math.ceil(Math.pow(1.96 * sd / margin, 2)),
              () -> method.applyAsInt(sd, margin));
        },
        "Solve margin = 1.96 * sd / sqrt(games) for games, and round up: one game too few misses"
            + " the margin.");
  }
}
