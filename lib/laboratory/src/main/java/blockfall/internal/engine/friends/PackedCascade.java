package blockfall.internal.engine.friends;

import blockfall.internal.task.Seeded;

/**
 * Friends 4 Block under the judge's rules with a whole column in one {@code long}: two bits to a
 * tile, the bottom tile lowest. A few operations then compare two columns at every height at once.
 *
 * <p>One object plays one board at a time, and reuses its arrays.
 */
final class PackedCascade {
  private final int kinds;
  private final long fullColumn;
  private final long[] tiles;
  private final long[] present; // the lower bit of each place that holds a tile

  /** At c, the lower left corners of the squares in columns c - 1 and c. */
  private final long[] squares;

  private long found; // bit c tells whether there are any

  PackedCascade(int rows, int columns, int kinds) {
    this.kinds = kinds;
    fullColumn = Letters.LOW_BITS >>> (Long.SIZE - 2 * rows);
    tiles = new long[columns];
    present = new long[columns];
    squares = new long[columns + 1];
  }

  static boolean covers(int rows, int columns, int kinds) {
    return rows < 32 && columns <= 64 && kinds <= 4;
  }

  /** Deals the board that {@link Letters#deal} would, and plays it out. */
  Cascade.Result play(Seeded random) {
    deal(random);
    int firstRound = round(0, tiles.length);
    int removed = firstRound;
    int rounds = Math.min(1, removed);
    for (; found != 0; rounds++) {
      // New squares can form one column further to each side than the old ones reach.
      int from = Math.max(0, Long.numberOfTrailingZeros(found) - 2);
      int end = Math.min(tiles.length, Long.SIZE + 1 - Long.numberOfLeadingZeros(found));
      removed += round(from, end);
    }
    return new Cascade.Result(removed, rounds, firstRound);
  }

  private void deal(Seeded random) {
    long left = Letters.word(random, kinds);
    tiles[0] = left;
    present[0] = fullColumn;
    for (int c = 1; c < tiles.length; c++) {
      long right = Letters.word(random, kinds);
      tiles[c] = right;
      present[c] = fullColumn;
      squares[c] = corners(left, right, fullColumn);
      left = right;
    }
  }

  /**
   * Cuts the squares out of some columns, finds the next round's, and returns the tiles removed. It
   * passes over no column in between, since a branch for that could not be predicted.
   */
  private int round(int from, int end) {
    long any = 0; // the columns come in at the top, and move down
    long toTheLeft = 0;
    long left = 0;
    long leftPresent = 0;
    int bits = 0;
    for (int c = from; c < end; c++) {
      long toTheRight = squares[c + 1];
      long matched = (toTheLeft | toTheRight) * 3;
      matched |= matched << 2;
      int cut = Long.bitCount(matched);
      long right = Bits.without(tiles[c], matched);
      long rightPresent = present[c] >>> cut;
      long corners = corners(left, right, leftPresent & rightPresent);
      tiles[c] = right;
      present[c] = rightPresent;
      squares[c] = corners;
      any = (any >>> 1) | (-corners & Long.MIN_VALUE);
      bits += cut;
      toTheLeft = toTheRight;
      left = right;
      leftPresent = rightPresent;
    }
    found = any >>> (Long.SIZE - end);
    return bits / 2;
  }

  private static long corners(long left, long right, long bothPresent) {
    long across = left ^ right;
    long different = across | ((across | (left ^ (left << 2))) >>> 2);
    return ~(different | (different >>> 1)) & (bothPresent >>> 2);
  }
}
