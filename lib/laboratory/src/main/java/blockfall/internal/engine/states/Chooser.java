package blockfall.internal.engine.states;

import blockfall.monomino.Board;
import java.util.random.RandomGenerator;

/** A strategy, as the engines call it. */
@FunctionalInterface
public interface Chooser {
  int column(Board board, int type, RandomGenerator random);
}
