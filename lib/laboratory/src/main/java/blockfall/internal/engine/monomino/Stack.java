package blockfall.internal.engine.monomino;

import blockfall.grid.Gravity;
import blockfall.monomino.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One Monominodomino board of any size and gravity, changed in place. A block that fills no line
 * costs the same on every size, because nothing is searched for and nothing is shifted.
 *
 * <p>Lines are numbered upward. Each column knows its height and each line its number of tiles. The
 * light zone drops a line by raising the floor past it, so the board climbs through its arrays, and
 * is moved back to their start now and then.
 */
final class Stack {
  /** The most blocks that {@link #playBoth} takes at once. */
  static final int STRETCH = 128;

  static final int HIGH = 16;

  private static final int FLAT = 1 << 7;
  private static final int COLUMN = FLAT - 1;
  private static final int RANKS = COLUMN + 1; // among equal merits, further left ranks higher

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
    tilesIn = new int[dark + 4 + 4 * STRETCH];
    cells = new byte[2 * Integer.highestOneBit(tilesIn.length * width)];
    heights = new int[width];
  }

  /** Packs a type and a column into the lowest nine bits. */
  static int move(int type, int column) {
    return column | ((type - 1) * FLAT);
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

  /**
   * Plays the moves in the low halves of some cards here, and those in the high halves on another
   * board. The two take turns, so that the processor can work on both at once.
   *
   * @param spare for the greedy strategy, which then chooses the columns
   */
  void playBoth(Stack other, int[] cards, int count, @Nullable Stack spare) {
    makeRoom(count);
    other.makeRoom(count);
    if (spare == null) {
      for (int i = 0; i < count; i++) {
        land(cards[i]);
        other.land(cards[i] >>> HIGH);
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      int own = greedy(cards[i], spare);
      int others = other.greedy(cards[i] >>> HIGH, spare);
      land(own);
      other.land(others);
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
    int tiles = 0;
    for (int line = floor; line < floor + dark; line++) {
      tiles += tilesIn[line];
    }
    return tiles;
  }

  int droppedLines() {
    return linesLeftBehind + floor;
  }

  /** Every tile is on the board, or went in a full line, or was dropped. */
  int droppedTiles() {
    return placed - points * width - tiles();
  }

  /**
   * Returns the greedy strategy's move with a drawn one's type. It spoils the spare board.
   *
   * <p>A move that scores drops nothing. And since no line under a tile is empty, to drop fewer
   * lines is to drop fewer tiles. So counts and heights decide, and no move need be played.
   */
  int greedy(int drawn, Stack spare) {
    int type = type(drawn);
    // With constants, each type gets a shorter loop of its own from the compiler.
    int best = type == 1 ? bestRank(0, 0) : type == 2 ? bestRank(1, 0) : bestRank(0, 1);
    best = best < RANKS || gravity == Gravity.LINES ? best : longestCascade(type, spare);
    return move(type, COLUMN - (best & COLUMN));
  }

  /** Returns the highest rank of a move. It is at least RANKS if the move fills a line. */
  private int bestRank(int flat, int up) {
    int highestSafe = floor + dark - 1 - up;
    int mostDropped = Math.min(2, dark);
    int best = Integer.MIN_VALUE;
    for (int column = 0; column < width - flat; column++) {
      int line = Math.max(floor, Math.max(heights[column], heights[column + flat]));
      int full = isFull(tilesIn[line] + 1 + flat) + up * isFull(tilesIn[line + up] + 1);
      int merit = Math.max(4 * full - mostDropped, Math.min(0, highestSafe - line));
      best = Math.max(best, merit * RANKS + COLUMN - column);
    }
    return best;
  }

  private int isFull(int tiles) {
    return (width - 1 - tiles) >>> 31;
  }

  /** What falls may fill more lines, so under such a gravity the moves that score are tried. */
  private int longestCascade(int type, Stack spare) {
    int flat = type == 2 ? 1 : 0;
    int up = type == 3 ? 1 : 0;
    int best = 0;
    for (int column = 0; column + flat < width; column++) {
      int line = Math.max(floor, Math.max(heights[column], heights[column + flat]));
      if (tilesIn[line] + 1 + flat == width || tilesIn[line + 1] + up == width) {
        spare.copy(this);
        spare.land(move(type, column));
        best = Math.max(best, spare.points * RANKS + COLUMN - column);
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
    int mask = cells.length - 1; // it changes nothing, but spares the JVM a check of the index
    cells[(high * width + right) & mask] = TILE;
    cells[(low * width + left) & mask] = (byte) (TILE + flat);
    placed += 1 + flat + up;
    int inLow = tilesIn[low] + 1 + flat;
    int inHigh = tilesIn[low + 1] + up;
    tilesIn[low] = inLow;
    tilesIn[low + 1] = inHigh;
    if (Math.max(inLow, inHigh) < width) {
      floor = Math.max(floor, high + 1 - dark);
    } else if (gravity == Gravity.LINES) {
      closeUp(inHigh == width ? high : low, inLow == inHigh ? 2 : 1);
    } else {
      cascade(low);
    }
  }

  /**
   * Deletes one or two lines, from the highest given downward. That leaves the light zone empty.
   */
  private void closeUp(int highest, int lines) {
    int lowest = highest + 1 - lines;
    int moved = floor + dark + 2 - highest; // with enough empty lines to cover the old top
    System.arraycopy(cells, (highest + 1) * width, cells, lowest * width, moved * width);
    System.arraycopy(tilesIn, highest + 1, tilesIn, lowest, moved);
    points += lines;
    for (int column = 0; column < width; column++) {
      heights[column] = heightBelow(heights[column] - lines, column);
    }
  }

  /** Deletes and lets fall until no line is full. That leaves the light zone empty. */
  private void cascade(int lowest) {
    int top = lowest;
    while (top < floor + dark + 2 && tilesIn[top] > 0) {
      top++;
    }
    // A piece always rests on something. A lone tile may have been hanging over a hole.
    int from = gravity == Gravity.PIECES ? lowest : floor;
    while (emptyFullLines(from, top)) {
      from = fall(from, top);
    }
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
    // One branch, since each of the two conditions alone would be a coin toss.
    while ((cells[Math.max(0, height - 1) * width + column] | ((height - floor - 1) >> 31)) == 0) {
      height--;
    }
    return height;
  }

  /** A block raises the floor by two lines at most. */
  private void makeRoom(int blocks) {
    if (floor + dark + 4 + 2 * blocks > tilesIn.length) {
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
