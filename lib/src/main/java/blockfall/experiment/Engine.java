package blockfall.experiment;

/** Plays numbered games. A game's result depends on its number and on nothing played before it. */
@FunctionalInterface
interface Engine {
  /** Returns the measures of consecutive games, game after game. Several threads may call it. */
  int[] play(int first, int count);
}
