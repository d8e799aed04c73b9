package blockfall.internal.engine.monomino;

import blockfall.grid.Gravity;
import blockfall.monomino.Board;
import java.util.Arrays;

/**
 * One Monominodomino board of any size and gravity, changed in place. A block that fills no line
 * costs the same on every size, because nothing is searched for and nothing is shifted.
 *
 * <p>Lines are numbered upward. Each column knows its height and each line its number of tiles. The
 * light zone drops a line by raising the floor past it, so the board climbs through its arrays, and
 * is moved back to their start now and then.
 */
final class Stack {
  /** The most blocks that {@link #play(int[], int, int)} takes at once. */
  static final int STRETCH = 128;

  private static final int FLAT = 1 << 7;
  private static final int UPRIGHT = 1 << 8;
  private static final int COLUMN = FLAT - 1;

  // An upright domino falls as two single tiles would, so only a flat one needs remembering.
  private static final byte TILE = 1;
  private static final byte LEFT_HALF = 2;

  private final int width;
  private final int dark; // the lines outside the light zone
  private final Gravity gravity;
  private final byte[] cells;
  private final int[] tilesIn;
  private final int[] heights; // one that is below the floor means an empty column
  private int floor;
  private int linesLeftBehind;
  private int points;
  private int placed;

  Stack(Board empty, Gravity gravity) {
    width = empty.width();
    dark = empty.depth() - empty.lightDepth();
    this.gravity = gravity;
    tilesIn = new int[dark + 2 + 4 * STRETCH];
    cells = new byte[tilesIn.length * width];
    heights = new int[width];
  }

  /** Packs a type and a column into the lowest nine bits. */
  static int move(int type, int column) {
    return column | (type == 2 ? FLAT : 0) | (type == 3 ? UPRIGHT : 0);
  }

  static int type(int move) {
    return 1 + ((move >>> 7) & 3);
  }

  static int column(int move) {
    return move & COLUMN;
  }

  void clear() {
    erase(0, floor + dark + 2);
    Arrays.fill(heights, 0);
    floor = 0;
    linesLeftBehind = 0;
    points = 0;
    placed = 0;
  }

  /** Plays the moves that lie {@code shift} bits up in the first {@code count} numbers. */
  void play(int[] moves, int count, int shift) {
    makeRoom(count);
    for (int i = 0; i < count; i++) {
      land(moves[i] >>> shift);
    }
  }

  void play(int move) {
    makeRoom(1);
    land(move);
  }

  int points() {
    return points;
  }

  int tiles() {
    return tilesBelow(floor + dark);
  }

  int droppedLines() {
    return linesLeftBehind + floor;
  }

  /** Every tile is on the board, or went in a full line, or was dropped. */
  int droppedTiles() {
    return placed - points * width - tiles();
  }

  /** Returns the column that the greedy strategy takes. It spoils the spare board. */
  int greedyColumn(int type, Stack spare) {
    int flat = type == 2 ? 1 : 0;
    int up = type == 3 ? 1 : 0;
    int best = 0;
    int bestMerit = Integer.MIN_VALUE;
    for (int column = 0; column + flat < width; column++) {
      int line = Math.max(floor, Math.max(heights[column], heights[column + flat]));
      int merit = 0; // a point outweighs all the tiles that a turn can drop
      if (tilesIn[line] + 1 + flat == width || tilesIn[line + up] + up == width) {
        spare.copy(this);
        int tiles = spare.tiles() + 1 + flat + up;
        spare.land(move(type, column));
        merit = (spare.points << 16) - (tiles - spare.points * width - spare.tiles());
      } else if (line + up >= floor + dark) {
        int newFloor = line + up + 1 - dark;
        merit = -tilesBelow(newFloor) - (line < newFloor ? 1 : 0);
      }
      if (merit > bestMerit) {
        best = column;
        bestMerit = merit;
      }
    }
    return best;
  }

  /**
   * Has one branch, for a full line. Any other would be a coin toss, and cost more than the rest.
   */
  private void land(int move) {
    int flat = (move >>> 7) & 1;
    int up = (move >>> 8) & 1;
    int left = move & COLUMN;
    int right = left + flat;
    int low = Math.max(floor, Math.max(heights[left], heights[right]));
    int high = low + up;
    heights[left] = high + 1;
    heights[right] = high + 1;
    cells[high * width + right] = TILE;
    cells[low * width + left] = (byte) (TILE + flat);
    placed += 1 + flat + up;
    int inLow = tilesIn[low] + 1 + flat;
    int inHigh = tilesIn[low + 1] + up;
    tilesIn[low] = inLow;
    tilesIn[low + 1] = inHigh;
    int top = Math.max(inLow, inHigh) == width ? deleteLines(low) : high + 1;
    floor = Math.max(floor, top - dark);
  }

  /** Deletes and lets fall until no line is full, and returns the height of what is left. */
  private int deleteLines(int lowest) {
    int top = lowest;
    while (top < floor + dark + 2 && tilesIn[top] > 0) {
      top++;
    }
    if (gravity == Gravity.LINES) {
      return closeUp(lowest, top);
    }
    // A piece always rests on something. A lone tile may have been hanging over a hole.
    int from = gravity == Gravity.PIECES ? lowest : floor;
    while (emptyFullLines(from, top)) {
      from = fall(from, top);
    }
    while (top > floor && tilesIn[top - 1] == 0) {
      top--;
    }
    return top;
  }

  private int closeUp(int lowest, int oldTop) {
    int top = oldTop;
    for (int line = lowest + 1; line >= lowest; line--) {
      if (tilesIn[line] == width) {
        points++;
        top--;
        System.arraycopy(cells, (line + 1) * width, cells, line * width, (top - line) * width);
        System.arraycopy(tilesIn, line + 1, tilesIn, line, top - line);
        erase(top, top + 1);
      }
    }
    for (int column = 0; column < width; column++) {
      heights[column] = heightBelow(heights[column] - (oldTop - top), column);
    }
    return top;
  }

  private boolean emptyFullLines(int from, int top) {
    int before = points;
    for (int line = from; line < top; line++) {
      if (tilesIn[line] == width) {
        points++;
        erase(line, line + 1);
      }
    }
    return points > before;
  }

  /** Lets everything from a line upward fall, and returns the lowest line that may now be full. */
  private int fall(int from, int top) {
    int lowest = from;
    for (int column = 0; column < width; column++) {
      heights[column] = heightBelow(from, column);
      lowest = Math.min(lowest, heights[column]);
    }
    for (int line = from; line < top; line++) {
      for (int left = 0; left < width; left++) {
        byte tile = cells[line * width + left];
        if (tile != 0) {
          int flat = tile == LEFT_HALF && gravity == Gravity.PIECES ? 1 : 0;
          int to = Math.max(heights[left], heights[left + flat]);
          cells[line * width + left] = 0;
          cells[line * width + left + flat] = 0;
          cells[to * width + left + flat] = TILE;
          cells[to * width + left] = tile;
          tilesIn[line] -= 1 + flat;
          tilesIn[to] += 1 + flat;
          heights[left] = to + 1;
          left += flat;
          heights[left] = to + 1;
        }
      }
    }
    return lowest;
  }

  private int heightBelow(int line, int column) {
    int height = Math.max(floor, line);
    while (height > floor && cells[(height - 1) * width + column] == 0) {
      height--;
    }
    return height;
  }

  private int tilesBelow(int end) {
    int tiles = 0;
    for (int line = floor; line < end; line++) {
      tiles += tilesIn[line];
    }
    return tiles;
  }

  /** A block raises the floor by two lines at most. */
  private void makeRoom(int blocks) {
    if (floor + dark + 2 + 2 * blocks > tilesIn.length) {
      linesLeftBehind += floor;
      takeLines(this);
    }
  }

  private void copy(Stack other) {
    points = 0;
    takeLines(other);
  }

  /** Puts a board's lines at the start of the arrays. */
  private void takeLines(Stack source) {
    System.arraycopy(source.cells, source.floor * width, cells, 0, dark * width);
    System.arraycopy(source.tilesIn, source.floor, tilesIn, 0, dark);
    for (int column = 0; column < width; column++) {
      heights[column] = Math.max(0, source.heights[column] - source.floor);
    }
    erase(dark, floor + dark);
    floor = 0;
  }

  private void erase(int from, int to) {
    Arrays.fill(cells, from * width, to * width, (byte) 0);
    Arrays.fill(tilesIn, from, to, 0);
  }
}
