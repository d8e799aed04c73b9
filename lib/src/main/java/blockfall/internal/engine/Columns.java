package blockfall.internal.engine;

import blockfall.grid.Grid;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A Friends board of any size, changed in place: a byte to a cell, column after column from the
 * bottom, with empty cells all round. Eight cells are read as one word and compared at once.
 *
 * <p>A byte is 0 for an empty cell and from 1 for a letter. Its top bit marks a tile that matches.
 */
final class Columns {
  static final int MARK = 0x80;
  static final long ONES = 0x0101010101010101L;
  static final long MARKS = ONES << 7;
  static final int NOWHERE = Integer.MAX_VALUE;

  private static final long LETTERS = ~MARKS;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  final int rows;
  final int columns;
  final int stride;
  final byte[] cells;

  // These three are by column. Columns count from 1, so that each has two neighbours.
  final int[] height;
  final int[] changedFrom; // the lowest place that the last round changed, or NOWHERE
  final int[] markedFrom;

  Columns(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    stride = (rows / Long.BYTES + 2) * Long.BYTES;
    cells = new byte[(columns + 3) * stride];
    height = new int[columns + 2];
    changedFrom = new int[columns + 2];
    markedFrom = new int[columns + 2];
    Arrays.fill(changedFrom, NOWHERE);
    Arrays.fill(markedFrom, NOWHERE);
  }

  static long word(byte[] bytes, int at) {
    return (long) WORDS.get(bytes, at);
  }

  static void put(byte[] bytes, int at, long word) {
    WORDS.set(bytes, at, word);
  }

  /** Sets the top bit of each byte that, its own top bit aside, is not 0. */
  static long nonZero(long word) {
    return ((word & LETTERS) + LETTERS) & MARKS;
  }

  /** Starts a game, once every cell has been filled. */
  void start() {
    Arrays.fill(height, 1, columns + 1, rows);
    Arrays.fill(changedFrom, 1, columns + 1, 0);
  }

  /** Marks a tile. It may be marked already. */
  void mark(int column, int place) {
    cells[column * stride + place] |= (byte) MARK;
    markedFrom[column] = Math.min(markedFrom[column], place);
  }

  /** Cuts out the marked cells, lets those above fall, and returns how many went. */
  int closeUp() {
    int removed = 0;
    for (int column = 1; column <= columns; column++) {
      int from = markedFrom[column];
      changedFrom[column] = from;
      if (from != NOWHERE) {
        markedFrom[column] = NOWHERE;
        int gone = closeUp(column * stride + from, column * stride + height[column]);
        height[column] -= gone;
        removed += gone;
      }
    }
    return removed;
  }

  /** Moves a column down a word at a time, cutting each run of marks out of the word. */
  private int closeUp(int from, int end) {
    int write = from;
    for (int read = from; read < end; ) {
      long tiles = word(cells, read);
      read += Long.BYTES;
      int kept = Long.BYTES;
      for (long marks = tiles & MARKS; marks != 0; marks = tiles & MARKS) {
        long below = ((marks & -marks) >>> 7) - 1;
        long above = marks & (marks + (below + 1) * MARK + (LETTERS & ~below));
        int run = Long.bitCount(marks ^ above);
        // Two shifts, since Java takes a shift by 64 for none.
        tiles = (tiles & below) | ((tiles >>> (4 * run) >>> (4 * run)) & ~below);
        kept -= run;
      }
      put(cells, write, tiles);
      write += kept;
    }
    int gone = from + (end - from + Long.BYTES - 1) / Long.BYTES * Long.BYTES - write;
    for (int at = end - gone; at < end; at += Long.BYTES) {
      put(cells, at, 0);
    }
    return gone;
  }

  /** Empties the marked cells, closes up the rows that this empties, and counts the tiles gone. */
  int shiftLines() {
    int removed = 0;
    for (int place = 0; place < height[1]; place += Long.BYTES) {
      long used = 0;
      for (int at = stride + place; at < (columns + 1) * stride; at += stride) {
        long tiles = word(cells, at);
        removed += Long.bitCount(tiles & MARKS);
        tiles &= ~(((tiles & MARKS) >>> 7) * 0xFF);
        put(cells, at, tiles);
        used |= tiles;
      }
      if (place == 0) {
        Arrays.fill(markedFrom, NOWHERE);
      }
      for (long empty = nonZero(used) ^ MARKS; empty != 0; empty &= empty - 1) {
        int row = place + Long.numberOfTrailingZeros(empty) / Byte.SIZE;
        for (int column = 1; column <= columns && row < height[1]; column++) {
          mark(column, row);
        }
      }
    }
    closeUp();
    return removed;
  }

  Grid grid() {
    char[][] letters = new char[rows][columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int tile = cells[(column + 1) * stride + rows - 1 - row];
        letters[row][column] = tile == 0 ? Grid.EMPTY : (char) ('A' + tile - 1);
      }
    }
    return Grid.of(letters);
  }
}
