package blockfall.experiment;

import blockfall.monomino.Board;
import java.util.random.RandomGenerator;

/**
 * Chooses where a block goes, once its type has been drawn.
 *
 * <p>A block's column steers only green and its row only blue, so a strategy plays one board at a
 * time. It always sees a green board: blue is handed over transposed, with the type turned to
 * match. The board comes {@link Board#simplified}.
 *
 * <pre>{@code
 * Strategy keepLeft = (board, type, random) -> 0;
 * RandomGames.seeded(1).withStrategy(keepLeft).summary(10_000);
 * }</pre>
 *
 * <p>A strategy must depend on its arguments alone. It is called from several threads, and when it
 * leaves {@code random} untouched its answers may be remembered. One that is found giving two
 * answers, as it would with {@code Math.random()} or a counter, is refused.
 */
@FunctionalInterface
public interface Strategy {
  /** Takes any legal column, each as likely as the others. */
  Strategy RANDOM = StockStrategy.RANDOM;

  /**
   * Looks at this turn alone: takes the most points, then drops the fewest tiles, then keeps left.
   */
  Strategy GREEDY = StockStrategy.GREEDY;

  /**
   * Drops the fewest tiles in the long run, and so scores the most. The rules must be small enough
   * to solve.
   */
  Strategy PERFECT = StockStrategy.PERFECT;

  /** Returns the column for the block's left tile. A flat domino, type 2, cannot take the last. */
  int column(Board board, int type, RandomGenerator random);
}
