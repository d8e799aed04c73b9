package blockfall.internal;

import java.util.Arrays;

/**
 * Friends 4 Block under the judge's rules, quickly, on a board of any size. A new square can only
 * form where something fell, so each round looks only from the lowest change in each column upward.
 */
public final class Cascade {
  /** What a whole game came to. */
  public record Result(int removed, int rounds, int firstRound) {}

  private static final int UNCHANGED = Integer.MAX_VALUE;
  private static final int MARK = 0x80;

  private Cascade() {}

  /** Plays a full board, given as rows of ASCII letters from the top. */
  public static Result play(char[][] rows) {
    byte[][] columns = new byte[rows[0].length][rows.length];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < columns.length; column++) {
        columns[column][rows.length - 1 - row] = (byte) rows[row][column];
      }
    }
    return play(columns);
  }

  /** Plays a full board, given as columns of numbers below 128 from the bottom, and spoils it. */
  public static Result play(byte[][] columns) {
    int[] height = new int[columns.length];
    Arrays.fill(height, columns[0].length);
    int[] changedFrom = new int[columns.length];
    int[] markedFrom = new int[columns.length];
    int removed = 0;
    int firstRound = 0;
    for (int rounds = 0; ; rounds++) {
      Require.notInterrupted();
      Arrays.fill(markedFrom, UNCHANGED);
      for (int c = 0; c + 1 < columns.length; c++) {
        int from = Math.max(0, Math.min(changedFrom[c], changedFrom[c + 1]) - 1);
        int lowest = mark(columns[c], columns[c + 1], from, Math.min(height[c], height[c + 1]));
        markedFrom[c] = Math.min(markedFrom[c], lowest);
        markedFrom[c + 1] = lowest;
      }
      int before = removed;
      for (int c = 0; c < columns.length; c++) {
        changedFrom[c] = markedFrom[c];
        if (markedFrom[c] != UNCHANGED) {
          int kept = closeUp(columns[c], markedFrom[c], height[c]);
          removed += height[c] - kept;
          height[c] = kept;
        }
      }
      if (removed == before) {
        return new Result(removed, rounds, firstRound);
      }
      firstRound = rounds == 0 ? removed : firstRound;
    }
  }

  /** Marks the squares that two neighbouring columns share, and returns the lowest one's place. */
  private static int mark(byte[] left, byte[] right, int from, int height) {
    int lowest = UNCHANGED;
    for (int i = from; i < height - 1; i++) {
      int differences = (left[i] ^ right[i]) | (left[i] ^ left[i + 1]) | (left[i] ^ right[i + 1]);
      if ((differences & (MARK - 1)) == 0) {
        byte marked = (byte) (left[i] | MARK);
        left[i] = marked;
        left[i + 1] = marked;
        right[i] = marked;
        right[i + 1] = marked;
        lowest = Math.min(lowest, i);
      }
    }
    return lowest;
  }

  private static int closeUp(byte[] column, int from, int height) {
    int write = from;
    for (int read = from; read < height; read++) {
      column[write] = column[read];
      write += column[read] >= 0 ? 1 : 0;
    }
    return write;
  }
}
