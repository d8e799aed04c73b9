package blockfall.internal.engine;

import blockfall.internal.engine.OneBoardGame.Player;
import blockfall.monomino.Board;
import java.util.Optional;

/** Chooses an engine for Monominodomino: a table where one repays its making, and else stacks. */
public final class MonominoEngines {
  /** A larger table of every move is slow to make, and outgrows the caches. */
  private static final int MOST_ENTRIES = 500_000;

  private static final long BLOCKS_WORTH_A_TABLE = 500_000;

  /** A strategy that is asked about each block is slow enough to repay a table sooner. */
  private static final long ASKED_BLOCKS_WORTH_A_TABLE = 300_000;

  private MonominoEngines() {}

  /** Returns the fastest engine for that many games. */
  public static Engine fastest(long seed, int blocks, OneBoardGame green, int games) {
    long all = (long) games * blocks;
    OneBoardGame blue = green.blue();
    Optional<StateTable> first = table(green, blocks, all);
    Optional<StateTable> second =
        first.isEmpty() || green.equals(blue) ? first : table(blue, blocks, all);
    return first.isPresent() && second.isPresent()
        ? new TableEngine(seed, blocks, green, first.get(), second.get())
        : general(seed, blocks, green, games);
  }

  /** Returns the engine that covers all rules, and that can be watched. */
  public static StackEngine general(long seed, int blocks, OneBoardGame green, int games) {
    boolean lookUp =
        isAsked(green)
            && isSmall(green.empty())
            && (long) games * blocks >= ASKED_BLOCKS_WORTH_A_TABLE;
    return new StackEngine(
        seed, blocks, green, lookUp ? StateTable.ofEveryMove(green.empty()).orElse(null) : null);
  }

  /** A search for a strategy's states is given up before it costs more than the run itself. */
  private static Optional<StateTable> table(OneBoardGame side, int blocks, long all) {
    if (all < (isAsked(side) ? ASKED_BLOCKS_WORTH_A_TABLE : BLOCKS_WORTH_A_TABLE)) {
      return Optional.empty();
    }
    Board empty = side.empty();
    if (side.isRandom()) {
      return isSmall(empty) ? StateTable.ofEveryMove(empty) : Optional.empty();
    }
    long blocksPerState = isAsked(side) ? 10 : 8L * empty.width() * empty.depth();
    return StrategyTable.of(side, all / blocksPerState, blocks, all);
  }

  private static boolean isAsked(OneBoardGame side) {
    return side.player() == Player.OWN || side.player() == Player.PERFECT;
  }

  /** Counts as if each line could be anything but full or empty. */
  private static boolean isSmall(Board empty) {
    double states = Math.pow(Math.pow(2, empty.width()) - 2, empty.depth() - empty.lightDepth());
    return states * (3 * empty.width() - 1) <= MOST_ENTRIES;
  }
}
