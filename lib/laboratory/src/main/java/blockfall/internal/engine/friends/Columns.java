package blockfall.internal.engine.friends;

import blockfall.grid.Grid;

/**
 * A Friends board of any size, changed in place, so that 64 tiles are compared or moved at once.
 *
 * <p>Each array is a set of cells, a bit to a cell: column after column, from the bottom. There is
 * an empty column at each side, and an empty cell above every column. A letter is a number from 0,
 * and each of its binary digits has such a set, called a plane.
 */
final class Columns {
  final int rows;
  final int columns;
  final int stride; // the words in a column
  final int end; // the board's own words go from stride up to here

  final long[][] planes; // what they say of an empty cell means nothing
  final long[] present;
  final long[] marked;
  final long[] likeRight; // the tiles whose neighbour on that side has their letter
  final long[] likeAbove;

  private final long[] full;

  Columns(int rows, int columns, int kinds) {
    this.rows = rows;
    this.columns = columns;
    stride = rows / Long.SIZE + 1;
    end = (columns + 1) * stride;
    planes = new long[Integer.SIZE - Integer.numberOfLeadingZeros((kinds - 1) | 1)][end + stride];
    present = newSet();
    marked = newSet();
    likeRight = newSet();
    likeAbove = newSet();
    full = newSet();
    for (int at = stride; at < end; at++) {
      full[at] = at % stride == stride - 1 ? (1L << (rows % Long.SIZE)) - 1 : -1;
    }
    fill();
  }

  /** Returns a word of the cells that have a member of the set just above them. */
  static long above(long[] set, int at) {
    return (set[at] >>> 1) | (set[at + 1] << 63);
  }

  /** Returns a word of the cells that have a member of the set just below them. */
  static long below(long[] set, int at) {
    return (set[at] << 1) | (set[at - 1] >>> 63);
  }

  long[] newSet() {
    return new long[end + stride];
  }

  /** Puts a tile in every cell, with whatever letter the planes give it. */
  void fill() {
    System.arraycopy(full, 0, present, 0, full.length);
  }

  void set(int row, int column, int letter) {
    int at = wordOf(row, column);
    long bit = bitOf(row);
    for (int digit = 0; digit < planes.length; digit++) {
      planes[digit][at] = (planes[digit][at] & ~bit) | (-((letter >>> digit) & 1L) & bit);
    }
  }

  void mark(int row, int column) {
    marked[wordOf(row, column)] |= bitOf(row);
  }

  /** Brings likeRight and likeAbove up to date. */
  void compare() {
    for (int at = stride; at < end; at++) {
      likeRight[at] = present[at] & present[at + stride];
      likeAbove[at] = present[at] & above(present, at);
    }
    for (long[] plane : planes) {
      for (int at = stride; at < end; at++) {
        likeRight[at] &= ~(plane[at] ^ plane[at + stride]);
        likeAbove[at] &= ~(plane[at] ^ above(plane, at));
      }
    }
  }

  /** Cuts out the marked cells, lets those above fall, and returns how many went. */
  int closeUp() {
    int removed = 0;
    // From the top down, so that a cut moves no marked cell.
    for (int last = end - 1; last >= stride; last -= Long.SIZE) {
      long words = 0; // listing them first saves a branch that could not be predicted
      for (int at = Math.max(stride, last - 63); at <= last; at++) {
        words = (words << 1) | ((marked[at] | -marked[at]) >>> 63);
      }
      for (; words != 0; words &= words - 1) {
        removed += cut(last - Long.numberOfTrailingZeros(words));
      }
    }
    return removed;
  }

  /** Empties the marked cells, closes up the rows that this empties, and counts the tiles gone. */
  int shiftLines() {
    int removed = 0;
    for (int word = 0; word < stride; word++) {
      long used = 0;
      for (int at = stride + word; at < end; at += stride) {
        removed += Long.bitCount(marked[at]);
        present[at] &= ~marked[at];
        used |= present[at];
      }
      for (int at = stride + word; at < end; at += stride) {
        marked[at] = full[at] & ~used;
      }
    }
    closeUp();
    return removed;
  }

  Grid grid() {
    char[][] letters = new char[rows][columns];
    for (int row = 0; row < rows; row++) {
      long bit = bitOf(row);
      for (int column = 0, at = wordOf(row, 0); column < columns; column++, at += stride) {
        int letter = 0;
        for (int digit = 0; digit < planes.length; digit++) {
          letter |= Long.bitCount(planes[digit][at] & bit) << digit;
        }
        letters[row][column] = (present[at] & bit) == 0 ? Grid.EMPTY : (char) ('A' + letter);
      }
    }
    return Grid.of(letters);
  }

  /** Cuts the marked cells out of one word, and clears its marks. */
  private int cut(int at) {
    long cells = marked[at];
    int count = Long.bitCount(cells);
    marked[at] = 0;
    int top = stride == 1 ? at : at - at % stride + stride - 1;
    for (long[] plane : planes) {
      cut(plane, at, top, cells, count);
    }
    cut(present, at, top, cells, count);
    return count;
  }

  private static void cut(long[] set, int from, int top, long cells, int count) {
    long word = Bits.without(set[from], cells);
    for (int at = from; at < top; at++) {
      long next = set[at + 1];
      set[at] = word | (next << (Long.SIZE - count));
      word = next >>> 1 >>> (count - 1); // Java would take one shift by 64 for none
    }
    set[top] = word;
  }

  private int wordOf(int row, int column) {
    return (column + 1) * stride + (rows - 1 - row) / Long.SIZE;
  }

  private long bitOf(int row) {
    return 1L << ((rows - 1 - row) % Long.SIZE);
  }
}
