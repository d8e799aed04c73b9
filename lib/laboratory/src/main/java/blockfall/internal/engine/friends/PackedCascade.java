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
  private final long allPairs;
  private final long[] tiles;
  private final long[] present; // the lower bit of each place that holds a tile
  private final long[]
      squares; // at c + 1: the lower left corners of the squares in columns c and c + 1

  PackedCascade(int rows, int columns, int kinds) {
    this.kinds = kinds;
    fullColumn = Letters.LOW_BITS >>> (Long.SIZE - 2 * rows);
    allPairs = (1L << (columns - 1)) - 1;
    tiles = new long[columns];
    present = new long[columns];
    squares = new long[columns + 1];
  }

  static boolean covers(int rows, int columns, int kinds) {
    return rows < 32 && columns <= 64 && kinds <= 4;
  }

  /** Deals the board that {@link Letters#deal} would, and plays it out. */
  Cascade.Result play(Seeded random) {
    int removed = 0;
    int rounds = 0;
    int firstRound = 0;
    // Bit c of a set of pairs stands for columns c and c + 1.
    for (long pairs = dealAndMatch(random); pairs != 0; ) {
      long changed = pairs | (pairs << 1);
      for (long left = changed; left != 0; left &= left - 1) {
        removed += closeUp(Long.numberOfTrailingZeros(left));
      }
      firstRound = rounds++ == 0 ? removed : firstRound;
      pairs = match((changed | (changed >>> 1)) & allPairs); // only where something fell
    }
    return new Cascade.Result(removed, rounds, firstRound);
  }

  /** The first round looks at every pair, so it does that as the columns are dealt. */
  private long dealAndMatch(Seeded random) {
    long left = Letters.word(random, kinds);
    tiles[0] = left;
    present[0] = fullColumn;
    long found = 0; // the pairs come in at the top, and move down
    for (int c = 1; c < tiles.length; c++) {
      long right = Letters.word(random, kinds);
      long corners = corners(left, right, fullColumn);
      tiles[c] = right;
      present[c] = fullColumn;
      squares[c] = corners;
      found = (found >>> 1) | (-corners & Long.MIN_VALUE);
      left = right;
    }
    return found >>> (Long.SIZE + 1 - tiles.length);
  }

  private static long corners(long left, long right, long bothPresent) {
    long across = left ^ right;
    long different = across | ((across | (left ^ (left << 2))) >>> 2);
    return ~(different | (different >>> 1)) & (bothPresent >>> 2);
  }

  /** Finds the squares in some pairs of columns, and returns the pairs that have any. */
  private long match(long pairs) {
    long found = 0;
    for (long left = pairs; left != 0; left &= left - 1) {
      int c = Long.numberOfTrailingZeros(left);
      long corners = corners(tiles[c], tiles[c + 1], present[c] & present[c + 1]);
      squares[c + 1] = corners;
      found |= (-corners >>> 63) << c; // no branch: which way it goes cannot be predicted
    }
    return found;
  }

  /** Cuts the matched tiles out of a column, and returns how many tiles that was. */
  private int closeUp(int c) {
    long matched = (squares[c] | squares[c + 1]) * 3;
    matched |= matched << 2;
    int bits = Long.bitCount(matched);
    tiles[c] = Bits.without(tiles[c], matched);
    present[c] >>>= bits;
    return bits / 2;
  }
}
