package blockfall.friends;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.internal.Require;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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
 * <p>A rule must depend on the grid alone, because experiments call it from several threads.
 */
@FunctionalInterface
public interface MatchRule {
  /** The judge's rule: every 2×2 square of one letter. Squares may overlap. */
  MatchRule SQUARES = MatchRule::squares;

  /** Returns the cells to empty. Any that are empty already are passed over. */
  Set<Cell> match(Grid grid);

  /** Returns the rule that matches side-connected groups of one letter. Puyo Puyo's size is 4. */
  static MatchRule groups(int leastSize) {
    Require.between("a group size", leastSize, 1, Integer.MAX_VALUE);
    return grid -> {
      Set<Cell> seen = new HashSet<>();
      Set<Cell> matched = new HashSet<>();
      for (Cell cell : grid.cells()) {
        List<Cell> group = seen.add(cell) ? flood(grid, cell, seen) : List.of();
        if (group.size() >= leastSize) {
          matched.addAll(group);
        }
      }
      return matched;
    };
  }

  private static Set<Cell> squares(Grid grid) {
    Set<Cell> matched = new HashSet<>();
    for (int row = 0; row + 1 < grid.rows(); row++) {
      for (int column = 0; column + 1 < grid.columns(); column++) {
        char letter = grid.at(row, column);
        if (letter != Grid.EMPTY
            && letter == grid.at(row, column + 1)
            && letter == grid.at(row + 1, column)
            && letter == grid.at(row + 1, column + 1)) {
          matched.add(new Cell(row, column));
          matched.add(new Cell(row, column + 1));
          matched.add(new Cell(row + 1, column));
          matched.add(new Cell(row + 1, column + 1));
        }
      }
    }
    return matched;
  }

  private static List<Cell> flood(Grid grid, Cell start, Set<Cell> seen) {
    char letter = grid.at(start.row(), start.column());
    List<Cell> group = new ArrayList<>(List.of(start));
    for (int i = 0; i < group.size(); i++) {
      int row = group.get(i).row();
      int column = group.get(i).column();
      for (Cell next :
          List.of(
              new Cell(row - 1, column),
              new Cell(row + 1, column),
              new Cell(row, column - 1),
              new Cell(row, column + 1))) {
        if (grid.contains(next.row(), next.column())
            && grid.at(next.row(), next.column()) == letter
            && seen.add(next)) {
          group.add(next);
        }
      }
    }
    return group;
  }
}
