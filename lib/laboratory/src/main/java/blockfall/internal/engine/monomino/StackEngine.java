package blockfall.internal.engine.monomino;

import blockfall.internal.Require;
import blockfall.internal.engine.Engine;
import blockfall.internal.engine.dealing.Deck;
import blockfall.internal.engine.dealing.Dice;
import blockfall.internal.engine.states.OneBoardGame;
import blockfall.internal.engine.states.StateTable;
import blockfall.internal.task.Seeded;
import blockfall.monomino.Block;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Plays Monominodomino under any rules and any strategy, on two {@link Stack}s. */
public final class StackEngine implements Engine {
  private static final int BLUE = Stack.HIGH; // a card has green's move in its low half

  private final long seed;
  private final int blocks;
  private final OneBoardGame green;
  private final OneBoardGame blue;
  private final @Nullable StateTable everyMove;
  private final Deck deck;

  public StackEngine(long seed, int blocks, OneBoardGame green, @Nullable StateTable everyMove) {
    this.seed = seed;
    this.blocks = blocks;
    this.green = green;
    this.everyMove = everyMove;
    blue = green.blue();
    ToIntFunction<Block> move = block -> Stack.move(block.type(), block.column());
    ToIntFunction<Block> card =
        it -> move.applyAsInt(it) | (move.applyAsInt(it.transposed()) << BLUE);
    deck = new Deck(green.mix(), green.empty().width(), card);
  }

  @Override
  public double[] play(int first, int count, DoubleConsumer played) {
    double[] values = new double[count * Totals.MEASURES.size()];
    Match match = new Match();
    for (int i = 0; i < count; i++) {
      match.play(first + i, played, null).write(values, i);
    }
    return values;
  }

  /** Plays one game, and tells of each block and of the totals after it. */
  public void watch(int game, BiConsumer<Block, Totals> watcher) {
    new Match().play(game, part -> {}, watcher);
  }

  /** The two boards, which one thread uses for game after game. */
  private final class Match {
    private final Seat onGreen = new Seat(green, everyMove);
    private final Seat onBlue = new Seat(blue, everyMove);
    private final int[] hand = new int[Stack.STRETCH];

    Totals play(int game, DoubleConsumer played, @Nullable BiConsumer<Block, Totals> watcher) {
      onGreen.clear();
      onBlue.clear();
      Dice dice = deck.dice(seed, game);
      RandomGenerator coins = new Seeded(seed, -1L - game);
      for (int done = 0; done < blocks; done += hand.length) {
        int turns = Math.min(blocks - done, hand.length);
        Require.notInterrupted();
        deck.deal(dice, hand, 0, turns);
        if (!green.isAsked() && watcher == null) {
          onGreen.stack.playBoth(onBlue.stack, hand, turns, onGreen.spare);
        } else {
          playOneByOne(turns, coins, watcher);
        }
        played.accept((double) turns / blocks);
      }
      return totals();
    }

    private void playOneByOne(
        int turns, RandomGenerator coins, @Nullable BiConsumer<Block, Totals> watcher) {
      for (int i = 0; i < turns; i++) {
        int row = onBlue.play(hand[i] >>> BLUE, coins); // blue has the first toss
        int column = onGreen.play(hand[i], coins);
        if (watcher != null) {
          watcher.accept(new Block(Stack.type(hand[i]), row, column), totals());
        }
      }
    }

    private Totals totals() {
      Stack a = onGreen.stack;
      Stack b = onBlue.stack;
      int lines = a.droppedLines() + b.droppedLines();
      int dropped = a.droppedTiles() + b.droppedTiles();
      return new Totals(a.points(), b.points(), a.tiles(), b.tiles(), lines, dropped);
    }
  }
}
