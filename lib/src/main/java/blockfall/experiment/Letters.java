package blockfall.experiment;

import blockfall.grid.Grid;
import blockfall.internal.Seeded;

/**
 * Deals the tiles of a random Friends board, column by column from the bottom, as numbers from 0.
 */
final class Letters {
  /** The lower bit of each two-bit tile in a word. */
  static final long LOW_BITS = 0x5555555555555555L;

  private Letters() {}

  /** Deals 32 tiles of two bits each. There must be four kinds at most. */
  static long word(Seeded random, int kinds) {
    long tiles = random.nextLong();
    if (kinds == 3) {
      // Draw every 3 again until none is left.
      for (long threes = threes(tiles); threes != 0; threes = threes(tiles)) {
        tiles = (tiles & ~threes) | (random.nextLong() & threes);
      }
    }
    return kinds > 2 ? tiles : tiles & (LOW_BITS * (kinds - 1));
  }

  static byte[][] columns(Seeded random, int rows, int columns, int kinds) {
    byte[][] board = new byte[columns][rows];
    Dice dice = new Dice(random, kinds);
    for (byte[] column : board) {
      long tiles = 0;
      for (int i = 0; i < rows; i++) {
        if (kinds > 4) {
          column[i] = (byte) dice.roll();
        } else {
          tiles = i % 32 == 0 ? word(random, kinds) : tiles >>> 2;
          column[i] = (byte) (tiles & 3);
        }
      }
    }
    return board;
  }

  static Grid grid(byte[][] columns) {
    char[][] rows = new char[columns[0].length][columns.length];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < columns.length; column++) {
        rows[row][column] = (char) ('A' + columns[column][rows.length - 1 - row]);
      }
    }
    return Grid.of(rows);
  }

  private static long threes(long tiles) {
    return (tiles & (tiles >>> 1) & LOW_BITS) * 3;
  }
}
