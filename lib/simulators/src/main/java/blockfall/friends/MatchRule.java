package blockfall.friends;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import java.util.Set;

/**
 * Decides which tiles vanish in a round. Any lambda will do:
 *
 * <pre>{@code
 * MatchRule everyA = grid -> grid.cells().stream()
 *     .filter(cell -> grid.at(cell.row(), cell.column()) == 'A')
 *     .collect(Collectors.toSet());
 * }</pre>
 *
 * <p>A rule must depend on the grid alone, because experiments call it from several threads. They
 * refuse a rule that they find giving two answers.
 */
@FunctionalInterface
public interface MatchRule {
  /** The judge's rule: every 2×2 square of one letter. Squares may overlap. */
  MatchRule SQUARES = new Squares();

  /** Returns the cells to empty. Any that are empty already are passed over. */
  Set<Cell> match(Grid grid);

  /** Returns the rule that matches side-connected groups of one letter. Puyo Puyo's size is 4. */
  static MatchRule groups(int leastSize) {
    return new Groups(leastSize);
  }
}
