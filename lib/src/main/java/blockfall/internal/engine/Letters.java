package blockfall.internal.engine;

import blockfall.internal.Seeded;

/** Deals the tiles of a random Friends board, column by column from the bottom. */
final class Letters {
  /** The lower bit of each two-bit tile in a word. */
  static final long LOW_BITS = 0x5555555555555555L;

  private final int kinds;
  private final Columns board;
  private final byte[] dealt;

  Letters(int kinds, Columns board) {
    this.kinds = kinds;
    this.board = board;
    dealt = new byte[(kinds > 4 ? board.rows * board.columns : board.rows) + 32];
  }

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

  /** Fills the board. */
  void deal(Seeded random) {
    int rows = board.rows;
    if (kinds > 4) {
      for (int at = 0; at < rows * board.columns; at += Long.BYTES) {
        long low = Dice.fourRolls(random.nextLong(), kinds);
        long high = Dice.fourRolls(random.nextLong(), kinds);
        Columns.put(dealt, at, (low | (high << 32)) + Columns.ONES);
      }
    }
    for (int column = 0; column < board.columns; column++) {
      for (int at = 0; kinds <= 4 && at < rows; at += 32) {
        long tiles = word(random, kinds);
        for (int part = 0; part < 4; part++) {
          Columns.put(dealt, at + 8 * part, spread(tiles >>> (16 * part)) + Columns.ONES);
        }
      }
      int from = kinds > 4 ? column * rows : 0;
      System.arraycopy(dealt, from, board.cells, (column + 1) * board.stride, rows);
    }
  }

  /** Gives each of the lowest eight two-bit tiles a byte. */
  private static long spread(long tiles) {
    long bits = tiles & 0xFFFF;
    bits = (bits | (bits << 24)) & 0x000000FF000000FFL;
    bits = (bits | (bits << 12)) & 0x000F000F000F000FL;
    return (bits | (bits << 6)) & 0x0303030303030303L;
  }

  private static long threes(long tiles) {
    return (tiles & (tiles >>> 1) & LOW_BITS) * 3;
  }
}
