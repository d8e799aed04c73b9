package blockfall.internal.problems.monomino;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.problems.Mistake;
import blockfall.monomino.Block;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Monominodomino in steps as small as a learner's, so that a known mistake is one replaced step.
 * With none replaced it plays by the rules, and a test holds it to them.
 */
public final class StepwiseMonomino {
  Gravity gravity;
  UnaryOperator<Block> forGreen = block -> block;
  UnaryOperator<Block> forBlue = Block::transposed;
  BiFunction<Grid, Block, Grid> move =
      (board, block) -> slide(board, block.shape(), block.column());
  UnaryOperator<Grid> delete = board -> repeating(board, rows -> rows);
  UnaryOperator<Grid> dropTwo = board -> remove(board, List.of(5, 5));
  boolean lightFirst;
  boolean hangs;
  int score;

  public StepwiseMonomino(Gravity gravity) {
    this.gravity = gravity;
  }

  /** Returns the answer. */
  public String play(List<Block> blocks) {
    Grid green = Grid.empty(6, 4);
    Grid blue = green;
    try {
      for (int i = 0; i < blocks.size() && !hangs; i++) {
        green = finish(move.apply(green, forGreen.apply(blocks.get(i))));
        blue = finish(move.apply(blue, forBlue.apply(blocks.get(i))));
      }
    } catch (IndexOutOfBoundsException e) {
      return Mistake.ANYTHING;
    }
    return hangs ? Mistake.HANGS : score + "\n" + (green.tiles() + blue.tiles());
  }

  private Grid finish(Grid board) {
    return lightFirst ? delete.apply(lightZone(board)) : lightZone(delete.apply(board));
  }

  private Grid lightZone(Grid board) {
    int light = Integer.signum(board.tilesInRow(0)) + Integer.signum(board.tilesInRow(1));
    return light == 0 ? board : light == 1 ? remove(board, List.of(5)) : dropTwo.apply(board);
  }

  /** Clears the rows that are picked from the full ones, until none is full. */
  Grid repeating(Grid start, UnaryOperator<List<Integer>> pick) {
    Grid board = start;
    while (!fullRows(board).isEmpty()) {
      board = clear(board, pick.apply(fullRows(board)));
    }
    return board;
  }

  /** Scores some rows, empties them and lets the rest fall. */
  Grid clear(Grid board, List<Integer> rows) {
    score += rows.size();
    // Lines go one by one, so that an empty line that a mistake has left stays where it is.
    return gravity == Gravity.LINES || rows.isEmpty()
        ? remove(board, rows)
        : gravity.apply(emptied(board, rows));
  }

  static Grid slide(Grid board, Grid shape, int left) {
    int top = 0;
    while (fits(board, shape, top, left)) {
      top++;
    }
    return board.with(shape, top - 1, left);
  }

  static boolean fits(Grid board, Grid shape, int top, int left) {
    return top + shape.rows() <= 6
        && shape.cells().stream().allMatch(at -> board.isEmpty(top + at.row(), left + at.column()));
  }

  static List<Integer> fullRows(Grid board) {
    return IntStream.range(0, 6).filter(row -> board.tilesInRow(row) == 4).boxed().toList();
  }

  static Grid emptied(Grid board, List<Integer> rows) {
    return board.without(board.cells().stream().filter(cell -> rows.contains(cell.row())).toList());
  }

  /** Takes rows out one after the other, and each time shifts all those above down by one. */
  static Grid remove(Grid start, List<Integer> rows) {
    Grid board = start;
    for (int row : rows) {
      board = board.with(board.part(0, 0, row + 1, 4).shifted(1), 0, 0);
    }
    return board;
  }
}
