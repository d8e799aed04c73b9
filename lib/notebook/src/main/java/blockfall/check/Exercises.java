package blockfall.check;

import blockfall.experiment.Strategy;
import blockfall.friends.MatchRule;
import blockfall.internal.exercise.ExerciseCheck;
import blockfall.internal.lessons.ChangedRulesExercises;
import blockfall.internal.lessons.DeleteExercises;
import blockfall.internal.lessons.ExactAnswersExercises;
import blockfall.internal.lessons.GravityExercises;
import blockfall.internal.lessons.LightZoneExercises;
import blockfall.internal.lessons.MatchExercises;
import blockfall.internal.lessons.MoveExercises;
import blockfall.internal.lessons.PerfectPlayExercises;
import blockfall.internal.lessons.RandomBoardsExercises;
import blockfall.internal.lessons.RandomGamesExercises;
import blockfall.internal.lessons.WholeGameExercises;
import blockfall.internal.run.NotAttempted;
import blockfall.internal.task.Context;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import tech.tablesaw.api.Table;

/**
 * The checks for the course's exercises, in the order of the notebooks. Each takes the learner's
 * method as a lambda, and the notebook says what that method should do.
 *
 * <pre>{@code
 * int countFullRows(int[][] green) { return todo(); }
 * Exercises.countFullRows(green -> countFullRows(green));
 * }</pre>
 */
public final class Exercises {
  /** A method of three arguments. */
  @FunctionalInterface
  public interface Function3<A, B, C, R> {
    /** Calls the method. */
    R apply(A first, B second, C third);
  }

  /** A void method of three arguments. */
  @FunctionalInterface
  public interface Action3<A, B, C> {
    /** Calls the method. */
    void accept(A first, B second, C third);
  }

  private Exercises() {}

  /** Stands where the learner's code will go, and makes its check say "not attempted yet". */
  @SuppressWarnings({
    "TypeParameterUnusedInFormals",
    "DoNotCallSuggester"
  }) // it fits any return type
  public static <T> T todo() {
    throw new NotAttempted();
  }

  /** Lesson 1: the red board with the block t, x, y on it. */
  public static Verdict redBoard(Function3<Integer, Integer, Integer, int[][]> method) {
    return check(MoveExercises.redBoard(method::apply));
  }

  /** Lesson 1: where one tile stops on blue. */
  public static Verdict landingColumn(ToIntBiFunction<int[][], Integer> method) {
    return check(MoveExercises.landingColumn(method));
  }

  /** Lesson 1: any block sliding into blue. */
  public static Verdict moveOnBlue(Action3<int[][], Integer, Integer> method) {
    return check(MoveExercises.moveOnBlue(method::accept));
  }

  /** Any block sliding into green. */
  public static Verdict move(Action3<int[][], Integer, Integer> method) {
    return check(MoveExercises.move(method::accept));
  }

  /** Lesson 2: how many rows of green are full. */
  public static Verdict countFullRows(ToIntFunction<int[][]> method) {
    return check(DeleteExercises.countFullRows(method));
  }

  /** Lesson 2: taking one column out of blue. */
  public static Verdict removeColumn(ObjIntConsumer<int[][]> method) {
    return check(DeleteExercises.removeColumn(method));
  }

  /** Lesson 2: deleting every full column of blue, for a point each. */
  public static Verdict deleteFullColumns(ToIntFunction<int[][]> method) {
    return check(DeleteExercises.deleteFullColumns(method));
  }

  /** Deleting every full row of green, for a point each. */
  public static Verdict deleteFullRows(ToIntFunction<int[][]> method) {
    return check(DeleteExercises.deleteFullRows(method));
  }

  /** Lesson 3: how many of blue's light columns hold a tile. */
  public static Verdict lightColumns(ToIntFunction<int[][]> method) {
    return check(LightZoneExercises.lightColumns(method));
  }

  /** Lesson 3: pushing green down by k rows in one pass. */
  public static Verdict pushDown(ObjIntConsumer<int[][]> method) {
    return check(LightZoneExercises.pushDown(method));
  }

  /** Lesson 3: everything that follows a move. */
  public static Verdict finishTurn(ToIntFunction<int[][]> method) {
    return check(LightZoneExercises.finishTurn(method));
  }

  /** Lesson 4: exchanging rows and columns. */
  public static Verdict transpose(UnaryOperator<int[][]> method) {
    return check(WholeGameExercises.transpose(method));
  }

  /** Lesson 4: the type and column with which a block enters upright blue. */
  public static Verdict forBlue(Function3<Integer, Integer, Integer, int[]> method) {
    return check(WholeGameExercises.forBlue(method::apply));
  }

  /** Lesson 5: how many 2×2 squares a board has. */
  public static Verdict countSquares(ToIntFunction<char[][]> method) {
    return check(MatchExercises.countSquares(method));
  }

  /** Lesson 5: whether one tile belongs to a square. It is asked of every cell. */
  public static Verdict inSquare(Function3<char[][], Integer, Integer, Boolean> method) {
    return check(MatchExercises.inSquare(method::apply));
  }

  /** Lesson 5: removing every three in a line. */
  public static Verdict removeThrees(ToIntFunction<char[][]> method) {
    return check(MatchExercises.removeThrees(method));
  }

  /** One round of Friends 4 Block without gravity. */
  public static Verdict removeMatches(ToIntFunction<char[][]> method) {
    return check(MatchExercises.removeMatches(method));
  }

  /** Lesson 6: how far one tile falls. It is asked of every tile. */
  public static Verdict fallDistance(Function3<char[][], Integer, Integer, Integer> method) {
    return check(GravityExercises.fallDistance(method::apply));
  }

  /** Lesson 6: gravity for single tiles. */
  public static Verdict settle(Consumer<char[][]> method) {
    return check(GravityExercises.settle(method));
  }

  /** Notebook 7: the share of a table's games with at least some score. */
  public static Verdict shareAtLeast(ToDoubleBiFunction<Table, Integer> method) {
    return check(RandomGamesExercises.shareAtLeast(method));
  }

  /** Notebook 7: how many games give a margin of error. */
  public static Verdict gamesNeeded(ToIntBiFunction<Double, Double> method) {
    return check(RandomGamesExercises.gamesNeeded(method));
  }

  /** Notebook 8: the expected number of squares on a random board. */
  public static Verdict expectedSquares(Function3<Integer, Integer, Integer, Double> method) {
    return check(RandomBoardsExercises.expectedSquares(method::apply));
  }

  /** Notebook 8: the number of the game with the most rounds. */
  public static Verdict longestCascade(ToIntFunction<Table> method) {
    return check(RandomBoardsExercises.longestCascade(method));
  }

  /** Notebook 9: a 16-bit number back to a board. */
  public static Verdict decode(IntFunction<int[][]> method) {
    return check(ExactAnswersExercises.decode(method));
  }

  /** Notebook 9: the chances of the states one fair move later. */
  public static Verdict spread(BiFunction<double[], int[][], double[]> method) {
    return check(ExactAnswersExercises.spread(method));
  }

  /** Notebook 10: how many empty cells have a tile somewhere above them. */
  public static Verdict holes(ToIntFunction<int[][]> method) {
    return check(PerfectPlayExercises.holes(method));
  }

  /** Notebook 10: a strategy that scores more than the greedy one. */
  public static Verdict beatGreedy(Strategy strategy) {
    return check(PerfectPlayExercises.beatGreedy(strategy));
  }

  /** Notebook 11: the most that any player can score per block, on both boards. */
  public static Verdict ceiling(ToDoubleBiFunction<Integer, Double> method) {
    return check(ChangedRulesExercises.ceiling(method));
  }

  /** Notebook 11: the match rule of Puyo Puyo, tried first on that problem's official sample. */
  public static Verdict puyoPuyo(MatchRule rule) {
    return check(ChangedRulesExercises.puyoPuyo(rule));
  }

  private static Verdict check(ExerciseCheck exercise) {
    return new Verdict(exercise.check(Context.current()));
  }
}
