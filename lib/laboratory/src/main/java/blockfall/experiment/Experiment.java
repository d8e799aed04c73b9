package blockfall.experiment;

import blockfall.grid.Trace;

/** A simulation of one of the two puzzles, any game of which can be replayed step by step. */
public abstract sealed class Experiment extends Simulation permits RandomGames, RandomBoards {
  final long seed;

  Experiment(long seed) {
    this.seed = seed;
  }

  @Override
  public Experiment withThreads(int threads) {
    return (Experiment) super.withThreads(threads);
  }

  /** Returns every step of the game with that number in the column {@code game}. */
  public abstract Trace<?> replay(int game);
}
