package blockfall.internal.lessons;

import blockfall.friends.Friends;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** The families of boards and tables that exercises are asked about. */
final class Positions {
  private Positions() {}

  /** Asks about the last block of a game, and the green board that it meets. */
  static ExerciseCheck lastTurn(BiFunction<Board, Block, ExerciseCase> question, String hint) {
    return ExerciseCheck.of(
        new MonominoJudge(Gravity.LINES, 30),
        blocks ->
            question.apply(
                Board.empty().play(blocks.subList(0, blocks.size() - 1)),
                blocks.get(blocks.size() - 1)),
        hint);
  }

  static ExerciseCheck afterMove(Function<Board, ExerciseCase> question, String hint) {
    return lastTurn((before, block) -> question.apply(before.move(block)), hint);
  }

  /** Asks about full boards, and then about boards after one round, which have empty cells. */
  static ExerciseCheck inEachState(Function<Grid, ExerciseCase> question, String hint) {
    return ExerciseCheck.of(new FriendsJudge(7), question, hint)
        .andThen(
            ExerciseCheck.of(
                new FriendsJudge(7),
                grid -> question.apply(Friends.of(grid).playRound().grid()),
                hint));
  }

  static ExerciseCheck afterDelete(Function<Grid, ExerciseCase> question, String hint) {
    return ExerciseCheck.of(
        new FriendsJudge(8), grid -> question.apply(Friends.of(grid).delete().grid()), hint);
  }

  static boolean[][] flags(Grid grid, Predicate<Cell> test) {
    boolean[][] flags = new boolean[grid.rows()][grid.columns()];
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        flags[row][column] = test.test(new Cell(row, column));
      }
    }
    return flags;
  }

  static Table games(String measure, List<Integer> values) {
    return Table.create(
        "games",
        IntColumn.indexColumn("game", values.size(), 10),
        IntColumn.create(measure, values.stream().mapToInt(value -> value)));
  }
}
