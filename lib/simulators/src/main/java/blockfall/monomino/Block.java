package blockfall.monomino;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.internal.Require;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A block on the red board: the judge's line {@code t x y}, where x is the row and y the column.
 *
 * @param type 1 covers one cell, 2 also the cell to its right, and 3 also the cell below it
 */
public record Block(int type, int row, int column) {
  private static final List<Grid> SHAPES =
      List.of(Grid.parse("#"), Grid.parse("<>"), Grid.parse("^\nv"));

  /** Checks that the type is 1, 2 or 3 and that the row and column are not negative. */
  public Block {
    Require.between("a block's type", type, 1, 3);
    if (row < 0 || column < 0) {
      throw Require.refusal("Rows and columns start at 0, but got row %d, column %d.", row, column);
    }
  }

  /** Returns a block that fits a red board of that width. Each type is as likely as the others. */
  public static Block random(RandomGenerator random, int width) {
    int type = 1 + random.nextInt(3);
    int row = random.nextInt(type == 3 ? width - 1 : width);
    return new Block(type, row, random.nextInt(type == 2 ? width - 1 : width));
  }

  /** Returns the block as it looks. */
  public Grid shape() {
    return SHAPES.get(type - 1);
  }

  /** Returns the one or two cells that the block covers on red. */
  public List<Cell> cells() {
    Cell first = new Cell(row, column);
    return switch (type) {
      case 2 -> List.of(first, new Cell(row, column + 1));
      case 3 -> List.of(first, new Cell(row + 1, column));
      default -> List.of(first);
    };
  }

  /** Tells whether the block lies inside a red board with that many cells to a side. */
  public boolean fits(int width) {
    return row <= width - shape().rows() && column <= width - shape().columns();
  }

  /** Returns the block as blue sees it: row and column exchanged, and types 2 and 3 exchanged. */
  public Block transposed() {
    return new Block(type == 1 ? 1 : 5 - type, /* row= */ column, /* column= */ row);
  }

  /** Returns the judge's line, {@code t x y}. */
  @Override
  public String toString() {
    return type + " " + row + " " + column;
  }
}
