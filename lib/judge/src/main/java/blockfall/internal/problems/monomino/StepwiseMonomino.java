package blockfall.internal.problems.monomino;

import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Move;
import blockfall.internal.search.Variant;
import blockfall.monomino.Block;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Monominodomino in steps as small as a learner's, so that a known mistake is one overridden
 * method. With nothing overridden it plays by the rules, and a test holds it to them.
 */
public class StepwiseMonomino {
  private static final Grid TILE = Grid.parse("#");

  private final Gravity gravity;
  int score;
  boolean hangs;

  /** Plays by the rules of one gravity. */
  public StepwiseMonomino(Gravity gravity) {
    this.gravity = gravity;
  }

  /** Returns the answer. */
  public final String play(List<Block> blocks) {
    Grid green = Grid.empty(6, 4);
    Grid blue = green;
    try {
      for (Block block : blocks) {
        green = finish(move(green, forGreen(block)));
        blue = finish(move(blue, forBlue(block)));
        if (hangs) {
          return Variant.HANGS;
        }
      }
    } catch (IndexOutOfBoundsException e) {
      return Variant.ANYTHING;
    }
    return score + "\n" + (green.tiles() + blue.tiles());
  }

  Block forGreen(Block block) {
    return block;
  }

  Block forBlue(Block block) {
    return block.transposed();
  }

  Grid move(Grid board, Block block) {
    return slide(board, block.shape(), block.column());
  }

  Grid finish(Grid board) {
    return lightZone(delete(board));
  }

  Grid delete(Grid start) {
    Grid board = start;
    while (!fullRows(board).isEmpty()) {
      board = clear(board, fullRows(board));
    }
    return board;
  }

  Grid lightZone(Grid board) {
    return switch (lightRows(board)) {
      case 0 -> board;
      case 1 -> remove(board, 5);
      default -> dropTwo(board);
    };
  }

  Grid dropTwo(Grid board) {
    return remove(remove(board, 5), 5);
  }

  /** Scores some rows, empties them and lets the rest fall. */
  final Grid clear(Grid board, List<Integer> rows) {
    score += rows.size();
    if (gravity != Gravity.LINES) {
      return rows.isEmpty() ? board : gravity.apply(emptied(board, rows));
    }
    // One by one, so that an empty line that a mistake has left stays where it is.
    return removeAll(board, rows);
  }

  static Grid slideTile(Grid board, int column) {
    return slide(board, TILE, column);
  }

  static boolean fits(Grid board, Grid shape, int top, int left) {
    return top + shape.rows() <= 6
        && shape.cells().stream()
            .allMatch(cell -> board.isEmpty(top + cell.row(), left + cell.column()));
  }

  static List<Integer> fullRows(Grid board) {
    return IntStream.range(0, 6).filter(row -> board.tilesInRow(row) == 4).boxed().toList();
  }

  static Grid emptied(Grid board, List<Integer> rows) {
    return board.without(board.cells().stream().filter(cell -> rows.contains(cell.row())).toList());
  }

  static Grid removeAll(Grid start, List<Integer> rows) {
    Grid board = start;
    for (int row : rows) {
      board = remove(board, row);
    }
    return board;
  }

  /** Takes one row out, and shifts all those above it down by one. */
  public static Grid remove(Grid board, int row) {
    return emptied(board, List.of(row))
        .moved(
            board.cells().stream()
                .filter(cell -> cell.row() < row)
                .map(cell -> new Move(cell, new Cell(cell.row() + 1, cell.column())))
                .toList());
  }

  private static int lightRows(Grid board) {
    return Integer.signum(board.tilesInRow(0)) + Integer.signum(board.tilesInRow(1));
  }

  private static Grid slide(Grid board, Grid shape, int left) {
    int top = 0;
    while (fits(board, shape, top, left)) {
      top++;
    }
    return board.with(shape, top - 1, left);
  }
}
