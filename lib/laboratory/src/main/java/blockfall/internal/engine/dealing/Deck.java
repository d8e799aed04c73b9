package blockfall.internal.engine.dealing;

import blockfall.internal.task.Seeded;
import blockfall.monomino.Block;
import java.util.function.ToIntFunction;

/** Deals a game's random blocks, each as the number by which an engine knows it. */
public final class Deck {
  private static final int MOST_CARDS_TO_LIST = 1 << 16;

  private final Mix mix;
  private final int width;
  private final ToIntFunction<Block> code;
  private final int[] cards; // empty if there are too many

  public Deck(Mix mix, int width, ToIntFunction<Block> code) {
    this.mix = mix;
    this.width = width;
    this.code = code;
    int listed = mix.cards(width) > MOST_CARDS_TO_LIST ? 0 : (int) mix.cards(width);
    cards = new int[2 * Integer.highestOneBit(listed)];
    for (int card = 0; card < listed; card++) {
      cards[card] = code.applyAsInt(mix.block(card, width));
    }
  }

  public Dice dice(long seed, long game) {
    return new Dice(new Seeded(seed, game), mix.cards(width));
  }

  public void deal(Dice dice, int[] hand, int from, int count) {
    if (cards.length > 0) {
      dice.deal(cards, hand, from, count);
      return;
    }
    for (int at = from; at < from + count; at++) {
      hand[at] = code.applyAsInt(mix.block(dice.roll(), width));
    }
  }
}
