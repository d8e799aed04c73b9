package blockfall.internal.engine;

import java.util.function.DoubleConsumer;

/** Plays numbered games. A game's result depends on its number and on nothing played before it. */
@FunctionalInterface
public interface Engine {
  /**
   * Returns the measures of consecutive games, game after game. Several threads may call it.
   *
   * @param played is told, now and then, how many more games or parts of a game have been played
   */
  double[] play(int first, int count, DoubleConsumer played);
}
