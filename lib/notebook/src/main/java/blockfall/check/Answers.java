package blockfall.check;

import static blockfall.internal.problems.friends.StepwiseFriends.patches;
import static java.util.Objects.requireNonNull;

import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The trusted methods of the course's exercises. No answer can call them. */
final class Answers {
  private Answers() {}

  static Grid grid(int[][] cells) {
    char[][] marks = new char[cells.length][cells[0].length];
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells[0].length; column++) {
        marks[row][column] = cells[row][column] == 0 ? Grid.EMPTY : '#';
      }
    }
    return Grid.of(marks);
  }

  /** Returns the green or the blue board that an array stands for, by its shape. */
  static Board board(int[][] cells) {
    return cells.length > cells[0].length
        ? Board.parse(grid(cells).toString())
        : Board.parse(grid(cells).transposed().toString()).transposed();
  }

  static void write(Grid grid, int[][] cells) {
    System.arraycopy(grid.toInts(), 0, cells, 0, cells.length);
  }

  static void moveOnBlue(int[][] blue, int type, int row) {
    write(board(blue).move(new Block(type, row, 0)).grid(), blue);
  }

  static int landingColumn(int[][] blue, int row) {
    Grid before = grid(blue);
    return board(blue).move(new Block(1, row, 0)).grid().without(before.cells()).cells().stream()
        .mapToInt(Cell::column)
        .sum();
  }

  static void removeColumn(int[][] blue, int gone) {
    for (int[] row : blue) {
      System.arraycopy(row, 0, row, 1, gone);
      row[0] = 0;
    }
  }

  /** Deletes the full lines, and returns the points. */
  static int deleteFullLines(int[][] cells) {
    Board board = board(cells);
    write(board.delete().gravity().grid(), cells);
    return board.fullLines().size();
  }

  /** Does everything that follows a move, and returns the points. */
  static int finishTurn(int[][] green) {
    int points = deleteFullLines(green);
    write(board(green).lightZone().grid(), green);
    return points;
  }

  static int countSquares(char[][] board) {
    return patches(Grid.of(board), 2, 2).size();
  }

  static int removeThrees(char[][] board) {
    Grid grid = Grid.of(board);
    Set<Cell> matched = new HashSet<>();
    patches(grid, 1, 3).forEach(matched::addAll);
    patches(grid, 3, 1).forEach(matched::addAll);
    System.arraycopy(grid.without(matched).toChars(), 0, board, 0, board.length);
    return matched.size();
  }

  static int fallDistance(char[][] board, Cell tile) {
    return Gravity.TILES.moves(Grid.of(board)).stream()
        .filter(move -> move.from().equals(tile))
        .mapToInt(move -> move.to().row() - tile.row())
        .sum();
  }

  static void settle(char[][] board) {
    System.arraycopy(Gravity.TILES.apply(Grid.of(board)).toChars(), 0, board, 0, board.length);
  }

  /** Returns the 16-bit number of a green board at rest. */
  static int code(Grid green) {
    return green.cells().stream().mapToInt(cell -> 1 << bit(cell.row(), cell.column())).sum();
  }

  static int[][] decode(int code) {
    int[][] green = new int[6][4];
    IntStream.range(0, 6)
        .forEach(row -> Arrays.setAll(green[row], column -> (code >> bit(row, column)) & 1));
    return green;
  }

  /** Returns the chances of the states one fair move later. */
  static double[] spread(double[] chances, int[][] next) {
    double[] later = new double[chances.length];
    for (int state = 0; state < chances.length; state++) {
      for (int to : next[state]) {
        later[to] += chances[state] / next[state].length;
      }
    }
    return later;
  }

  /** Counts the empty cells that have a tile somewhere above them. */
  static int holes(int[][] green) {
    return Stream.of(grid(green).transposed().toInts())
        .flatMapToInt(column -> Arrays.stream(column).dropWhile(cell -> cell == 0))
        .map(cell -> 1 - cell)
        .sum();
  }

  /** Asks a question of every cell. */
  static boolean[][] flags(char[][] board, Predicate<Cell> test) {
    boolean[][] flags = new boolean[board.length][board[0].length];
    for (int row = 0; row < flags.length; row++) {
      for (int column = 0; column < flags[0].length; column++) {
        flags[row][column] = test.test(new Cell(row, column));
      }
    }
    return flags;
  }

  static boolean[][] matched(char[][] board, MatchRule rule) {
    Set<Cell> cells = requireNonNull(rule.match(Grid.of(board)), "the rule returned null");
    return flags(board, cells::contains);
  }

  /** Writes a number on each tile, as a digit so that 0 is seen too. */
  static char[][] digits(char[][] board, ToIntFunction<Cell> number) {
    Grid grid = Grid.of(board);
    char[][] digits = grid.toChars();
    for (Cell cell : grid.cells()) {
      int value = number.applyAsInt(cell);
      digits[cell.row()][cell.column()] = 0 <= value && value < 10 ? (char) ('0' + value) : '?';
    }
    return digits;
  }

  private static int bit(int row, int column) {
    return 4 * (5 - row) + column;
  }
}
