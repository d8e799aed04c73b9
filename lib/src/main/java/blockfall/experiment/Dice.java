package blockfall.experiment;

import blockfall.internal.Seeded;

/** Fair draws from 0 to {@code sides - 1}, several from each random 64-bit word. */
final class Dice {
  private final Seeded random;
  private final long sides;
  private final int perWord;
  private long fraction;
  private int left;

  Dice(Seeded random, long sides) {
    this.random = random;
    this.sides = sides;
    // Using 32 of a word's bits at most keeps the bias below one part in two billion.
    this.perWord = Math.max(1, 32 / (Long.SIZE - Long.numberOfLeadingZeros(sides)));
  }

  /**
   * Reads the word as a fraction and multiplies: the whole part is the draw, and the rest is kept.
   */
  long roll() {
    if (left == 0) {
      fraction = random.nextLong();
      left = perWord;
    }
    left--;
    long draw = Math.multiplyHigh(fraction >>> 1, 2 * sides);
    fraction *= sides;
    return draw;
  }
}
