package blockfall.internal.lessons;

import blockfall.friends.Friends;
import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import blockfall.internal.problems.friends.StepwiseFriends;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The exercises of notebook 5. */
public final class MatchExercises {
  private MatchExercises() {}

  /** How many 2×2 squares a board has. */
  public static ExerciseCheck countSquares(ToIntFunction<char[][]> method) {
    return Positions.inEachState(
        grid ->
            ExerciseCase.about(
                "countSquares(board)",
                grid.toChars(),
                StepwiseFriends.corners(grid).size(),
                method::applyAsInt),
        "A top left corner can be in any row but the last, and in any column but the last. Compare"
            + " all four cells, and remember that four dots are no square.");
  }

  /** Whether one tile belongs to a square. It is asked of every cell. */
  public static ExerciseCheck inSquare(Method3<char[][], Integer, Integer, Boolean> method) {
    return Positions.inEachState(
        grid ->
            ExerciseCase.about(
                "inSquare(board, row, column), asked of every cell",
                grid.toChars(),
                Positions.flags(grid, Friends.of(grid).match()::contains),
                board ->
                    Positions.flags(grid, cell -> method.apply(board, cell.row(), cell.column()))),
        "A tile can be any of a square's four corners, so try the top left corners in rows row - 1"
            + " and row, and columns column - 1 and column. Some of those are off the board.");
  }

  /** One round without gravity. */
  public static ExerciseCheck removeMatches(ToIntFunction<char[][]> method) {
    return Positions.inEachState(
        grid -> {
          Friends deleted = Friends.of(grid).delete();
          return ExerciseCase.of(
              "removeMatches(board)",
              grid.toChars(),
              deleted.removed(),
              deleted.grid().toChars(),
              method::applyAsInt);
        },
        "Mark the whole board first, and erase afterwards, with a dot. Count the marked cells as"
            + " you erase them, and not four for each square.");
  }

  /** Removing every three in a line. */
  public static ExerciseCheck removeThrees(ToIntFunction<char[][]> method) {
    return Positions.inEachState(
        grid -> {
          Friends deleted = Friends.of(grid).withMatchRule(MatchExercises::threes).delete();
          return ExerciseCase.of(
              "removeThrees(board)",
              grid.toChars(),
              deleted.removed(),
              deleted.grid().toChars(),
              method::applyAsInt);
        },
        "Mark the whole board first, across and down, and erase afterwards. Four in a line are two"
            + " threes that overlap. Count the marked cells, and remember that three dots are no"
            + " line.");
  }

  private static Set<Cell> threes(Grid grid) {
    Set<Cell> matched = new HashSet<>();
    for (Cell first : grid.cells()) {
      for (int down : new int[] {0, 1}) {
        List<Cell> line =
            IntStream.range(0, 3)
                .mapToObj(i -> new Cell(first.row() + i * down, first.column() + i * (1 - down)))
                .toList();
        if (line.stream()
            .allMatch(
                cell ->
                    grid.contains(cell.row(), cell.column())
                        && grid.at(cell.row(), cell.column())
                            == grid.at(first.row(), first.column()))) {
          matched.addAll(line);
        }
      }
    }
    return matched;
  }
}
