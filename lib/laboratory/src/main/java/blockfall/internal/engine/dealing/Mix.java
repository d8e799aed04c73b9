package blockfall.internal.engine.dealing;

import blockfall.internal.Require;
import blockfall.monomino.Block;

/**
 * How often each type of block comes. Think of a deck in which every card is a type and a legal
 * position, in just the right numbers: a random block is then one fair draw.
 */
public record Mix(int singles, int flats, int uprights) {
  public static final Mix EVEN = new Mix(1, 1, 1);

  public Mix {
    for (int weight : new int[] {singles, flats, uprights}) {
      Require.between("a block type's weight", weight, 0, 1000);
    }
    Require.between("the sum of the three weights", (long) singles + flats + uprights, 1, 3000);
  }

  /** Returns the mix as blue sees it. */
  public Mix transposed() {
    return new Mix(singles, /* flats= */ uprights, /* uprights= */ flats);
  }

  public double chance(int type) {
    return (double) new int[] {singles, flats, uprights}[type - 1] / (singles + flats + uprights);
  }

  long cards(int width) {
    return (singles + flats + uprights) * cardsPerWeight(width);
  }

  Block block(long card, int width) {
    long weight = card / cardsPerWeight(width);
    int type = 1 + (weight >= singles ? 1 : 0) + (weight >= singles + flats ? 1 : 0);
    int rows = type == 3 ? width - 1 : width;
    int columns = columns(type, width);
    int position = (int) (card % ((long) rows * columns));
    return new Block(type, position / columns, position % columns);
  }

  /** Counts the columns in which a type can enter a green board. */
  public static int columns(int type, int width) {
    return type == 2 ? width - 1 : width;
  }

  /** A multiple of every type's number of positions. */
  private static long cardsPerWeight(int width) {
    return (long) width * width * (width - 1);
  }

  @Override
  public String toString() {
    return singles + ":" + flats + ":" + uprights;
  }
}
