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
    return switch (this) {
      case LINES -> wholeLine(grid, row);
      case PIECES -> eachPiece(grid, row);
      case TILES -> eachTile(grid, row);
    };
  }

  /** A row falls with its holes, so its empty cells belong to the body too. */
  private static List<List<Cell>> wholeLine(Grid grid, int row) {
    Cell[] line = new Cell[grid.columns()];
    Arrays.setAll(line, column -> new Cell(row, column));
    return grid.tilesInRow(row) == 0 ? List.of() : List.of(Arrays.asList(line));
  }

  /** A domino is met twice, and is taken when its last half is. */
  private static List<List<Cell>> eachPiece(Grid grid, int row) {
    List<List<Cell>> pieces = new ArrayList<>();
    for (int column = 0; column < grid.columns(); column++) {
      List<Cell> piece = grid.piece(row, column);
      if (!piece.isEmpty() && piece.get(piece.size() - 1).equals(new Cell(row, column))) {
        pieces.add(piece);
      }
    }
    return pieces;
  }

  private static List<List<Cell>> eachTile(Grid grid, int row) {
    List<List<Cell>> tiles = new ArrayList<>();
    for (int column = 0; column < grid.columns(); column++) {
      if (!grid.isEmpty(row, column)) {
        tiles.add(List.of(new Cell(row, column)));
      }
    }
    return tiles;
  }
}
