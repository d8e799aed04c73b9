package blockfall.internal.engine.dealing;

import blockfall.internal.task.Seeded;

/**
 * Fair draws from 0 to {@code sides - 1}, several from each random word. The word is read as a
 * fraction and multiplied by the sides: the whole part is a draw, and the rest is the next
 * fraction.
 */
public final class Dice {
  private static final int FRACTION_BITS = 55;
  private static final long FRACTION = (1L << FRACTION_BITS) - 1;

  /**
   * Four draws from this few sides use 32 of the fraction's bits, which keeps any bias below 2^-23.
   */
  private static final int FEW_SIDES = 256;

  private static final int PER_WORD = 4;

  private final Seeded random;
  private final long sides;
  private long fraction;
  private int left;

  public Dice(Seeded random, long sides) {
    this.random = random;
    this.sides = sides;
  }

  public long roll() {
    if (sides > FEW_SIDES) {
      return Math.multiplyHigh(random.nextLong() >>> 1, 2 * sides);
    }
    if (left == 0) {
      fraction = random.nextLong();
      left = PER_WORD;
    }
    left--;
    fraction = (fraction & FRACTION) * sides;
    return fraction >>> FRACTION_BITS;
  }

  /**
   * Returns a word's first few draws at once, as the digits of one number. The word times {@code
   * outcomes} gives the draws after those.
   *
   * @param outcomes the sides, to the power of the number of draws
   */
  public static int firstRolls(long word, int outcomes) {
    return (int) Math.multiplyHigh((word & FRACTION) << (63 - FRACTION_BITS), 2L * outcomes);
  }

  /**
   * Draws cards from a deck into a hand: what roll() would pick, but a word at a time. The deck's
   * length must be a power of two.
   */
  void deal(int[] deck, int[] hand, int from, int count) {
    int at = from;
    if (sides <= FEW_SIDES && left == 0) {
      for (int end = from + count - count % PER_WORD; at < end; at += PER_WORD) {
        long word = random.nextLong();
        for (int i = 0; i < PER_WORD; i++) {
          word = (word & FRACTION) * sides;
          // The mask changes nothing, but spares the JVM a check of the index.
          hand[at + i] = deck[(int) (word >>> FRACTION_BITS) & (deck.length - 1)];
        }
      }
    }
    for (; at < from + count; at++) {
      hand[at] = deck[(int) roll()];
    }
  }
}
