package blockfall.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The three ways in which tiles can fall toward the last row. They differ only in what holds
 * together on the way down.
 *
 * <pre>{@code
 * before    LINES    PIECES   TILES
 * <>.#      ....     ....     ....
 * ....      <>.#     <>..     #...
 * #...      #...     #..#     ##.#
 * }</pre>
 */
public enum Gravity {
  /** Whole rows close up over empty rows, and holes stay: Baekjoon 20061. */
  LINES,
  /** Each piece falls as far as it can, and a domino stops when either half is held: 19235. */
  PIECES,
  /** Each tile falls alone: Programmers 17679. */
  TILES;

  /** Returns the grid after everything has come to rest. */
  public Grid apply(Grid grid) {
    return grid.moved(moves(grid));
  }

  /** Returns the journey of every tile that falls. */
  public List<Move> moves(Grid grid) {
    List<Move> moves = new ArrayList<>();
    int[] lowestFree = new int[grid.columns()];
    Arrays.fill(lowestFree, grid.rows() - 1);
    // From the bottom up, so that whatever could hold a body has already landed.
    for (int row = grid.rows() - 1; row >= 0; row--) {
      for (List<Cell> body : bodiesEndingIn(grid, row)) {
        int distance = grid.rows();
        for (Cell cell : body) {
          distance = Math.min(distance, lowestFree[cell.column()] - cell.row());
        }
        for (Cell cell : body) {
          Cell to = new Cell(cell.row() + distance, cell.column());
          lowestFree[to.column()] = Math.min(lowestFree[to.column()], to.row() - 1);
          if (distance > 0 && !grid.isEmpty(cell.row(), cell.column())) {
            moves.add(new Move(cell, to));
          }
        }
      }
    }
    return moves;
  }

  /** Returns the groups of cells that fall as one and whose last cell is in the given row. */
  private List<List<Cell>> bodiesEndingIn(Grid grid, int row) {
    if (grid.tilesInRow(row) == 0) {
      return List.of();
    }
    if (this == LINES) {
      Cell[] line = new Cell[grid.columns()];
      Arrays.setAll(line, column -> new Cell(row, column));
      return List.of(Arrays.asList(line));
    }
    List<List<Cell>> bodies = new ArrayList<>();
    for (int column = 0; column < grid.columns(); column++) {
      if (!grid.isEmpty(row, column)) {
        Cell cell = new Cell(row, column);
        List<Cell> body = this == PIECES ? grid.piece(row, column) : List.of(cell);
        if (body.get(body.size() - 1).equals(cell)) {
          bodies.add(body);
        }
      }
    }
    return bodies;
  }
}
