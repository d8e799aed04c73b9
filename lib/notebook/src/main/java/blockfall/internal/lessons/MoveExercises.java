package blockfall.internal.lessons;

import blockfall.grid.Grid;
import blockfall.internal.exercise.ExerciseCase;
import blockfall.internal.exercise.ExerciseCheck;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.List;
import java.util.function.ToIntBiFunction;

/** The exercises of notebook 1. */
public final class MoveExercises {
  private MoveExercises() {}

  /** The red board with the block t, x, y on it. */
  public static ExerciseCheck redBoard(Method3<Integer, Integer, Integer, int[][]> method) {
    return Positions.lastTurn(
        (before, block) ->
            ExerciseCase.plain(
                "redBoard(" + block.type() + ", " + block.row() + ", " + block.column() + ")",
                Grid.empty(4, 4).with(block.shape(), block.row(), block.column()).toInts(),
                () -> method.apply(block.type(), block.row(), block.column())),
        "x is the row, so it is the first index: red[x][y]. Type 2 reaches to the right, and type 3"
            + " reaches down. Every tile is a 1.");
  }

  /** Where one tile stops on blue. */
  public static ExerciseCheck landingColumn(ToIntBiFunction<int[][], Integer> method) {
    return Positions.lastTurn(
        (before, block) -> {
          Board blue = before.transposed();
          Block tile = new Block(1, /* row= */ block.column(), 0);
          return ExerciseCase.about(
              "landingColumn(blue, " + tile.row() + ")",
              blue.grid().toInts(),
              blue.trace(List.of(tile)).steps().get(0).cells().iterator().next().column(),
              board -> method.applyAsInt(board, tile.row()));
        },
        "Start at column 0 and step right while the next cell exists and is empty. A search from"
            + " the wall finds holes that a tile cannot reach.");
  }

  /** Any block sliding into green. */
  public static ExerciseCheck move(VoidMethod3<int[][], Integer, Integer> method) {
    return Positions.lastTurn(
        (before, block) ->
            ExerciseCase.changing(
                "move(green, " + block.type() + ", " + block.column() + ")",
                before.grid().toInts(),
                before.move(block).grid().toInts(),
                board -> method.accept(board, block.type(), block.column())),
        "Work out the row before you write any tile. A flat domino takes the smaller of its two"
            + " landing rows. An upright one also fills the row above its landing row.");
  }

  /** Any block sliding into blue. */
  public static ExerciseCheck moveOnBlue(VoidMethod3<int[][], Integer, Integer> method) {
    return Positions.lastTurn(
        (before, seen) -> {
          Board blue = before.transposed();
          Block block = seen.transposed();
          return ExerciseCase.changing(
              "moveOnBlue(blue, " + block.type() + ", " + block.row() + ")",
              blue.grid().toInts(),
              blue.move(block).grid().toInts(),
              board -> method.accept(board, block.type(), block.row()));
        },
        "Work out the column before you write any tile. An upright domino takes the smaller of its"
            + " two landing columns. A flat one also fills the column to the left of its landing"
            + " column.");
  }
}
