package blockfall.monomino;

import static java.util.Objects.requireNonNull;

import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Move;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One board of Monominodomino, green or blue, as an immutable value.
 *
 * <p>Every rule is written once, for green, where lines are rows and blocks come from the top. A
 * blue board keeps its tiles the same way up, and transposes what goes in and what comes out.
 *
 * <pre>{@code
 * Board board = Board.parse("""
 *     ....
 *     ....
 *     ----
 *     ....
 *     ....
 *     #...
 *     <>#.
 *     """);
 * Block block = new Block(3, 0, 3);
 * board.move(block).delete().gravity().lightZone(); // the phases one by one
 * board.turn(block).after();                        // the same in one call
 * }</pre>
 */
public final class Board {
  private static final Board STANDARD = empty(4, 6, 2);

  private final Grid upright;
  private final int lightDepth;
  private final Gravity gravity;
  private final boolean blue;

  Board(Grid upright, int lightDepth, Gravity gravity, boolean blue) {
    requireSize(upright.columns(), upright.rows(), lightDepth);
    this.upright = upright;
    this.lightDepth = lightDepth;
    this.gravity = requireNonNull(gravity, "gravity");
    this.blue = blue;
  }

  /** Returns the judge's green board: 4 wide and 6 deep, 2 lines of which are light. */
  public static Board empty() {
    return STANDARD;
  }

  /** Returns a green board of another size. The depth includes the light zone. */
  public static Board empty(int width, int depth, int lightDepth) {
    requireSize(width, depth, lightDepth);
    return new Board(Grid.empty(depth, width), lightDepth, Gravity.LINES, false);
  }

  /**
   * Reads a board as {@link #toString} prints it, with tiles as {@link Grid} describes them. A line
   * of dashes ends green's light zone, and without one it is 2 deep. A bar in each row ends blue's.
   */
  public static Board parse(String text) {
    return BoardText.parse(text);
  }

  /** Returns this board under another gravity. 20061 has LINES, and 19235 has PIECES. */
  public Board withGravity(Gravity gravity) {
    return new Board(upright, lightDepth, gravity, blue);
  }

  /** Returns this board with other tiles, which lie as in {@link #grid}. */
  public Board withGrid(Grid tiles) {
    return with(blue ? tiles.transposed() : tiles);
  }

  /** Returns an empty green board of the same size and gravity. */
  public Board emptied() {
    return empty(width(), depth(), lightDepth).withGravity(gravity);
  }

  /**
   * Returns the plainest board that plays exactly as this one. Only falling pieces care which tiles
   * are joined, so under the other gravities every domino becomes two single tiles.
   */
  public Board simplified() {
    return gravity == Gravity.PIECES ? this : with(upright.unjoined());
  }

  /** Returns the blue twin of a green board, or the green twin of a blue one. */
  public Board transposed() {
    return new Board(upright, lightDepth, gravity, !blue);
  }

  /** Slides a block in from red until either half meets a tile or the wall. */
  public Board move(Block block) {
    Block landed = landing(block);
    return with(upright.with(landed.shape(), landed.row(), landed.column()));
  }

  /** Empties every full line. Nothing falls yet. */
  public Board delete() {
    return with(upright.without(tilesIn(fullLines())));
  }

  /** Lets the tiles fall toward the wall. */
  public Board gravity() {
    return with(gravity.apply(upright));
  }

  /** Drops one line at the wall for each light line that holds a tile, and shifts the rest. */
  public Board lightZone() {
    int lines = lightLines();
    return lines == 0 ? this : with(upright.shifted(lines));
  }

  /** Plays one block through all the phases. */
  public Turn turn(Block block) {
    return new Turn(this, block);
  }

  /** Returns the board after the blocks have been played. */
  public Board play(Iterable<Block> blocks) {
    Board board = this;
    for (Block block : blocks) {
      Require.notInterrupted();
      board = board.turn(block).after();
    }
    return board;
  }

  /** Plays the blocks and keeps every step. The score starts from 0. */
  public Trace<Board> trace(List<Block> blocks) {
    return Narrator.trace(this, blocks);
  }

  /** Returns the numbers of the full lines: rows on green, and columns on blue. */
  public List<Integer> fullLines() {
    List<Integer> full = new ArrayList<>();
    for (int line = 0; line < depth(); line++) {
      if (upright.tilesInRow(line) == width()) {
        full.add(line);
      }
    }
    return full;
  }

  /** Counts the lines of the light zone that hold a tile. */
  public int lightLines() {
    int count = 0;
    for (int line = 0; line < lightDepth; line++) {
      count += upright.tilesInRow(line) > 0 ? 1 : 0;
    }
    return count;
  }

  /** Returns the tiles as they lie in the picture: 6 rows by 4 for green, and 4 by 6 for blue. */
  public Grid grid() {
    return blue ? upright.transposed() : upright;
  }

  /** Counts the tiles. */
  public int tiles() {
    return upright.tiles();
  }

  /** Returns the number of cells in a line. */
  public int width() {
    return upright.columns();
  }

  /** Returns the number of lines, the light ones included. */
  public int depth() {
    return upright.rows();
  }

  /** Returns the number of lines in the light zone. */
  public int lightDepth() {
    return lightDepth;
  }

  /** Tells whether blocks come from the left, as on blue, and not from the top. */
  public boolean isBlue() {
    return blue;
  }

  /** Returns the block where it comes to rest. This and the next four speak of the upright grid. */
  Block landing(Block block) {
    if (!block.fits(width())) {
      throw Require.refusal(
          "The block \"%s\" leaves red, whose rows and columns go from 0 to %d.",
          block, width() - 1);
    }
    Block seen = blue ? block.transposed() : block;
    int stop = depth();
    for (int i = 0; i < seen.shape().columns(); i++) {
      stop = Math.min(stop, firstTile(seen.column() + i));
    }
    if (stop < seen.shape().rows()) {
      throw new IllegalArgumentException(
          "The block \"%s\" cannot enter: a tile in the light zone is in its way. Call lightZone() first."
              .formatted(block));
    }
    return new Block(seen.type(), stop - seen.shape().rows(), seen.column());
  }

  List<Integer> droppedLines() {
    return IntStream.range(depth() - lightLines(), depth()).boxed().toList();
  }

  List<Cell> tilesIn(List<Integer> lines) {
    List<Cell> cells = new ArrayList<>();
    for (int line : lines) {
      for (int column = 0; column < width(); column++) {
        if (!upright.isEmpty(line, column)) {
          cells.add(new Cell(line, column));
        }
      }
    }
    return cells;
  }

  List<Move> falls() {
    return gravity.moves(upright);
  }

  List<Move> shifts() {
    int by = lightLines();
    return upright.cells().stream()
        .filter(cell -> cell.row() + by < depth())
        .map(cell -> new Move(cell, new Cell(cell.row() + by, cell.column())))
        .toList();
  }

  /** Searches from the entrance, so that a block never reaches a hole behind a tile. */
  private int firstTile(int column) {
    int row = 0;
    while (row < depth() && upright.isEmpty(row, column)) {
      row++;
    }
    return row;
  }

  private Board with(Grid tiles) {
    return new Board(tiles, lightDepth, gravity, blue);
  }

  private static void requireSize(int width, int depth, int lightDepth) {
    Require.between("a width", width, 2, 100);
    Require.between("a light zone's depth (an upright domino must fit in it)", lightDepth, 2, 99);
    Require.between("a depth (light zone included)", depth, lightDepth + 1, 100);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && upright.equals(board.upright)
        && lightDepth == board.lightDepth
        && gravity == board.gravity
        && blue == board.blue;
  }

  @Override
  public int hashCode() {
    return upright.hashCode();
  }

  /** Returns the text that {@link #parse} reads. It does not record the gravity. */
  @Override
  public String toString() {
    return BoardText.print(this);
  }
}
