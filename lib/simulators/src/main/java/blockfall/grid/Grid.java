package blockfall.grid;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of tiles, typed as it looks.
 *
 * <p>A dot is an empty cell. {@code <>} is a flat domino, and {@code ^} above {@code v} an upright
 * one: that is how a tile remembers its block. Any other character is a tile on its own.
 *
 * <pre>{@code
 * Grid grid = Grid.parse("""
 *     ^...
 *     v<>#
 *     """);
 * grid.without(List.of(new Cell(1, 1))); // the domino's other half is now a single tile, #
 * }</pre>
 *
 * <p>Every operation that returns a grid copies it, so it costs rows × columns.
 */
public final class Grid {
  /** The mark of an empty cell. */
  public static final char EMPTY = '.';

  private static final char SINGLE = '#';

  private final int rows;
  private final int columns;
  private final char[] marks;

  private Grid(int rows, int columns, char[] marks) {
    this.rows = rows;
    this.columns = columns;
    this.marks = marks;
  }

  /** Returns a grid with no tiles. */
  public static Grid empty(int rows, int columns) {
    Require.between("rows", rows, 1, 10_000);
    Require.between("columns", columns, 1, 10_000);
    char[] marks = new char[rows * columns];
    Arrays.fill(marks, EMPTY);
    return new Grid(rows, columns, marks);
  }

  /** Returns a copy of an array of rows. */
  public static Grid of(char[][] rows) {
    Grid grid = empty(rows.length, rows.length == 0 ? 0 : rows[0].length);
    for (int row = 0; row < grid.rows; row++) {
      if (rows[row].length != grid.columns) {
        throw Require.refusal(
            "Row %d is \"%s\", with %d cells, but row 0 has %d.",
            row, new String(rows[row]), rows[row].length, grid.columns);
      }
      System.arraycopy(rows[row], 0, grid.marks, row * grid.columns, grid.columns);
    }
    for (int row = 0; row < grid.rows; row++) {
      for (int column = 0; column < grid.columns; column++) {
        if (grid.isTorn(row, column)) {
          throw Require.refusal(
              "The '%c' at row %d, column %d is half a domino. Type <> or ^ above v, or # for one"
                  + " tile.",
              grid.at(row, column), row, column);
        }
      }
    }
    return grid;
  }

  /** Reads one row from each line. Spaces and blank lines are passed over. */
  public static Grid parse(String text) {
    return of(
        text.lines()
            .map(line -> line.replaceAll("\\h", "").toCharArray())
            .filter(row -> row.length > 0)
            .toArray(char[][]::new));
  }

  /** Returns the height. */
  public int rows() {
    return rows;
  }

  /** Returns the width. */
  public int columns() {
    return columns;
  }

  /** Tells whether the row and column lie on the grid. */
  public boolean contains(int row, int column) {
    return 0 <= row && row < rows && 0 <= column && column < columns;
  }

  /** Returns the character in a cell. */
  public char at(int row, int column) {
    return marks[index(row, column)];
  }

  /** Tells whether a cell holds no tile. */
  public boolean isEmpty(int row, int column) {
    return at(row, column) == EMPTY;
  }

  /** Counts the tiles. A domino is two. */
  public int tiles() {
    int tiles = 0;
    for (int row = 0; row < rows; row++) {
      tiles += tilesInRow(row);
    }
    return tiles;
  }

  /** Counts the tiles in one row. */
  public int tilesInRow(int row) {
    int start = index(row, 0);
    int tiles = 0;
    for (int column = 0; column < columns; column++) {
      tiles += marks[start + column] == EMPTY ? 0 : 1;
    }
    return tiles;
  }

  /** Returns the cells that hold a tile, in reading order. */
  public List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < marks.length; i++) {
      if (marks[i] != EMPTY) {
        cells.add(new Cell(i / columns, i % columns));
      }
    }
    return cells;
  }

  /** Returns the one or two cells of the piece that covers a cell, in reading order. */
  public List<Cell> piece(int row, int column) {
    Cell cell = new Cell(row, column);
    return switch (at(row, column)) {
      case EMPTY -> List.of();
      case '<' -> List.of(cell, new Cell(row, column + 1));
      case '>' -> List.of(new Cell(row, column - 1), cell);
      case '^' -> List.of(cell, new Cell(row + 1, column));
      case 'v' -> List.of(new Cell(row - 1, column), cell);
      default -> List.of(cell);
    };
  }

  /** Returns this grid with a smaller one laid over it, its top left corner at the given cell. */
  public Grid with(Grid part, int top, int left) {
    Grid result = copy();
    for (int row = 0; row < part.rows; row++) {
      for (int column = 0; column < part.columns; column++) {
        result.marks[index(top + row, left + column)] = part.at(row, column);
      }
    }
    return result.mended(top - 1, top + part.rows);
  }

  /** Returns this grid with one cell changed. */
  public Grid with(Cell cell, char mark) {
    return with(of(new char[][] {{mark}}), cell.row(), cell.column());
  }

  /** Returns so many rows and columns of this grid, from a top left corner. */
  public Grid part(int top, int left, int height, int width) {
    Grid result = empty(height, width);
    for (int i = 0; i < result.marks.length; i++) {
      result.marks[i] = at(top + i / width, left + i % width);
    }
    return result.mended(0, height - 1);
  }

  /** Returns this grid with some cells emptied. Half a domino is left as a single tile. */
  public Grid without(Collection<Cell> cells) {
    Grid result = copy();
    cells.forEach(cell -> result.marks[index(cell)] = EMPTY);
    return result.mended(0, rows - 1);
  }

  /** Returns this grid after all the moves are made at once. */
  public Grid moved(List<Move> moves) {
    Grid result = copy();
    moves.forEach(move -> result.marks[index(move.from())] = EMPTY);
    moves.forEach(move -> result.marks[index(move.to())] = marks[index(move.from())]);
    return result.mended(0, rows - 1);
  }

  /** Returns this grid pushed down by some rows. What goes over the edge is lost. */
  public Grid shifted(int by) {
    Require.between("a shift", by, 0, rows);
    Grid result = empty(rows, columns);
    System.arraycopy(marks, 0, result.marks, by * columns, (rows - by) * columns);
    return result.mended(rows - 1, rows - 1);
  }

  /** Returns this grid with rows and columns exchanged. Flat dominoes stand up, and the reverse. */
  public Grid transposed() {
    char[] turned = new char[marks.length];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int half = "<>^v".indexOf(at(row, column));
        turned[column * rows + row] = half < 0 ? at(row, column) : "^v<>".charAt(half);
      }
    }
    return new Grid(/* rows= */ columns, /* columns= */ rows, turned);
  }

  /** Returns this grid with every domino cut into two single tiles. */
  public Grid unjoined() {
    Grid result = copy();
    for (int i = 0; i < marks.length; i++) {
      result.marks[i] =
          switch (marks[i]) {
            case '<', '>', '^', 'v' -> SINGLE;
            default -> marks[i];
          };
    }
    return result;
  }

  /** Returns a new array of the characters, indexed by row and then column. */
  public char[][] toChars() {
    char[][] chars = new char[rows][];
    Arrays.setAll(chars, row -> Arrays.copyOfRange(marks, row * columns, (row + 1) * columns));
    return chars;
  }

  /** Returns a new array with 1 for a tile and 0 for an empty cell. */
  public int[][] toInts() {
    int[][] ints = new int[rows][columns];
    cells().forEach(cell -> ints[cell.row()][cell.column()] = 1);
    return ints;
  }

  private Grid copy() {
    return new Grid(rows, columns, marks.clone());
  }

  /** Turns lone halves in some rows into single tiles. Only for a copy that nobody has seen. */
  private Grid mended(int firstRow, int lastRow) {
    for (int row = Math.max(0, firstRow); row <= Math.min(lastRow, rows - 1); row++) {
      for (int column = 0; column < columns; column++) {
        if (isTorn(row, column)) {
          marks[row * columns + column] = SINGLE;
        }
      }
    }
    return this;
  }

  private boolean isTorn(int row, int column) {
    return switch (marks[row * columns + column]) {
      case '<' -> !holds(row, column + 1, '>');
      case '>' -> !holds(row, column - 1, '<');
      case '^' -> !holds(row + 1, column, 'v');
      case 'v' -> !holds(row - 1, column, '^');
      default -> false;
    };
  }

  private boolean holds(int row, int column, char mark) {
    return contains(row, column) && at(row, column) == mark;
  }

  private int index(Cell cell) {
    return index(cell.row(), cell.column());
  }

  private int index(int row, int column) {
    if (!contains(row, column)) {
      throw new IndexOutOfBoundsException(
          "Row %d, column %d is off the grid, which has rows 0 to %d and columns 0 to %d."
              .formatted(row, column, rows - 1, columns - 1));
    }
    return row * columns + column;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid
        && columns == grid.columns
        && Arrays.equals(marks, grid.marks);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(marks);
  }

  /** Returns the text that {@link #parse} reads. */
  @Override
  public String toString() {
    return Arrays.stream(toChars()).map(String::new).collect(joining("\n"));
  }
}
