package blockfall.internal.engine;

import static blockfall.internal.engine.Columns.MARK;
import static blockfall.internal.engine.Columns.MARKS;
import static blockfall.internal.engine.Columns.ONES;
import static blockfall.internal.engine.Columns.nonZero;
import static blockfall.internal.engine.Columns.put;
import static blockfall.internal.engine.Columns.word;

/**
 * Marks the groups of one letter that have at least some size.
 *
 * <p>A flood fill is slow, so it starts only from a tile that must belong to a sizeable group. Call
 * a tile's neighbours of the same letter its links. A group has three tiles or more if one has two
 * links. It has four or more if one has three links, or two linked tiles have two each. Links are
 * counted eight tiles at a time, and only beside what has fallen.
 */
final class GroupMatcher implements Matcher {
  private final Columns board;
  private final int leastSize;
  private final byte[] cells;
  private final int stride;
  private final byte[] links;
  private final int[] flooded; // the tiles of groups that were too small, then the group in hand
  private int small;

  GroupMatcher(Columns board, int leastSize) {
    this.board = board;
    this.leastSize = leastSize;
    cells = board.cells;
    stride = board.stride;
    links = new byte[cells.length];
    flooded = new int[board.rows * board.columns + 1];
  }

  @Override
  public void mark() {
    for (int column = 1; column <= board.columns; column++) {
      int end = column * stride + board.height[column];
      for (int at = firstToScan(column); at < end; at += Long.BYTES) {
        countLinks(at);
      }
    }
    small = 0;
    for (int column = 1; column <= board.columns; column++) {
      int end = column * stride + board.height[column];
      for (int at = firstToScan(column); at < end; at += Long.BYTES) {
        for (long seeds = seeds(at); seeds != 0; seeds &= ~word(cells, at)) {
          flood(at + Long.numberOfTrailingZeros(seeds) / Byte.SIZE);
        }
      }
    }
    for (int i = 0; i < small; i++) {
      cells[flooded[i]] &= (byte) ~MARK;
    }
    for (int column = 1; column <= board.columns; column++) {
      findLowestMark(column);
    }
  }

  private int firstToScan(int column) {
    int[] changed = board.changedFrom;
    int lowest = Math.min(changed[column], Math.min(changed[column - 1], changed[column + 1]));
    return column * stride + (Math.min(stride, Math.max(0, lowest - 1)) & -Long.BYTES);
  }

  private void countLinks(int at) {
    long tiles = word(cells, at);
    long count =
        (same(tiles, at - 1) >>> 7)
            + (same(tiles, at + 1) >>> 7)
            + (same(tiles, at - stride) >>> 7)
            + (same(tiles, at + stride) >>> 7);
    put(links, at, count);
  }

  /** Returns the top bits of the unmarked tiles from which a flood is worth starting. */
  private long seeds(int at) {
    long tiles = word(cells, at);
    long seeds = hasLinks(at, Math.min(leastSize - 1, 3));
    if (leastSize >= 4) {
      long beside =
          (same(tiles, at - 1) & hasLinks(at - 1, 2))
              | (same(tiles, at + 1) & hasLinks(at + 1, 2))
              | (same(tiles, at - stride) & hasLinks(at - stride, 2))
              | (same(tiles, at + stride) & hasLinks(at + stride, 2));
      seeds |= beside & hasLinks(at, 2);
    }
    return seeds & nonZero(tiles) & ~tiles;
  }

  private long same(long tiles, int at) {
    return nonZero(tiles ^ word(cells, at)) ^ MARKS;
  }

  private long hasLinks(int at, int least) {
    return (word(links, at) + (MARK - least) * ONES) & MARKS;
  }

  private void flood(int start) {
    int letter = cells[start];
    int end = visit(start, letter, small);
    for (int i = small; i < end; i++) {
      int at = flooded[i];
      end = visit(at - 1, letter, end);
      end = visit(at + 1, letter, end);
      end = visit(at - stride, letter, end);
      end = visit(at + stride, letter, end);
    }
    if (end - small < leastSize) {
      small = end;
    }
  }

  /** Marks and queues a tile if it has the letter. A branch here could not be predicted. */
  private int visit(int at, int letter, int end) {
    int tile = cells[at];
    int found = (((tile ^ letter) & 0xFF) - 1) >>> 31;
    cells[at] = (byte) (tile | (found * MARK));
    flooded[end] = at;
    return end + found;
  }

  private void findLowestMark(int column) {
    for (int place = 0; place < board.height[column]; place += Long.BYTES) {
      long marks = word(cells, column * stride + place) & MARKS;
      if (marks != 0) {
        board.markedFrom[column] = place + Long.numberOfTrailingZeros(marks) / Byte.SIZE;
        return;
      }
    }
  }
}
