package blockfall.internal.engine.monomino;

import blockfall.internal.engine.states.BothBoards;
import blockfall.internal.engine.states.OneBoardGame;
import blockfall.internal.engine.states.StateTable;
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

  /** Returns the tables for a {@link TableEngine}, if a run of that many blocks repays them. */
  public static Optional<BothBoards> tables(OneBoardGame green, long blocks) {
    if (green.isAsked()) {
      // The search for a strategy's states is given up before it costs more than the run itself.
      return blocks < ASKED_BLOCKS_WORTH_A_TABLE
          ? Optional.empty()
          : BothBoards.of(green, blocks / 10);
    }
    return blocks >= BLOCKS_WORTH_A_TABLE && isSmall(green.empty())
        ? BothBoards.of(green, StateTable.MOST_STATES)
        : Optional.empty();
  }

  /** Returns the engine that covers all rules, and that can be watched. */
  public static StackEngine general(long seed, int blocks, OneBoardGame green, int games) {
    boolean lookUp =
        green.isAsked()
            && isSmall(green.empty())
            && (long) games * blocks >= ASKED_BLOCKS_WORTH_A_TABLE;
    return new StackEngine(
        seed, blocks, green, lookUp ? StateTable.ofEveryMove(green.empty()).orElse(null) : null);
  }

  /** Counts as if each line could be anything but full or empty. */
  private static boolean isSmall(Board empty) {
    double states = Math.pow(Math.pow(2, empty.width()) - 2, empty.depth() - empty.lightDepth());
    return states * (3 * empty.width() - 1) <= MOST_ENTRIES;
  }
}
