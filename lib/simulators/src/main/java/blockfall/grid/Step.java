package blockfall.grid;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One phase of one turn: everything that a picture or an explanation needs to know about it.
 *
 * @param <S> the board or game that the step changes
 * @param turn the number of the block or round, from 1
 * @param cells the tiles that land, match or vanish
 * @param moves the tiles that travel
 * @param points what this step adds to the score
 * @param score the running score after this step
 */
public record Step<S>(
    int turn,
    Phase phase,
    S before,
    S after,
    Set<Cell> cells,
    List<Move> moves,
    int points,
    int score,
    String caption) {

  /** Copies the collections, keeping their order. */
  public Step {
    cells = Collections.unmodifiableSet(new LinkedHashSet<>(cells));
    moves = List.copyOf(moves);
  }

  @Override
  public String toString() {
    return caption;
  }
}
