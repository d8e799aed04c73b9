package blockfall.monomino;

import blockfall.internal.Words;

/** A trace keeps the boards of every step. This refuses one before it fills the memory. */
final class TraceRoom {
  /** What a step takes apart from its boards, at the least. */
  private static final int STEP_BYTES = 500;

  // Garbage is collected at the first share, and what is left must be below the second.
  private static final double CROWDED = 0.9;
  private static final double FULL = 0.85;

  private final Runtime runtime = Runtime.getRuntime();
  private final Board board;
  private final int blocks;
  private final long usedBefore = used();

  TraceRoom(Board board, int boards, int blocks) {
    this.board = board;
    this.blocks = blocks;
    long leastEach = STEP_BYTES + (long) boards * board.width() * board.depth() * Character.BYTES;
    if (leastEach * blocks > runtime.maxMemory()) {
      throw refusal();
    }
  }

  /** Checks that there is room to go on. A small trace is not to blame for a crowded heap. */
  void requireAfter(int turns) {
    if (turns % 16 == 15 && exceeds(CROWDED) && used() - usedBefore > runtime.maxMemory() / 50) {
      System.gc();
      if (exceeds(FULL)) {
        throw refusal();
      }
    }
  }

  private boolean exceeds(double share) {
    return (double) used() > share * (double) runtime.maxMemory();
  }

  private long used() {
    return runtime.totalMemory() - runtime.freeMemory();
  }

  private IllegalArgumentException refusal() {
    return new IllegalArgumentException(
        Words.format(
            "A trace of %s on a board %d wide and %d deep does not fit in Java's %,d MB. Trace"
                + " fewer blocks: play(blocks) reaches any position, and keeps no steps. For a"
                + " random game, use history(game). Or give Java more memory with -Xmx.",
            Words.count(blocks, "block"), board.width(), board.depth(), runtime.maxMemory() >> 20));
  }
}
