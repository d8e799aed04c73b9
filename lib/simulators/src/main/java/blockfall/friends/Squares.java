package blockfall.friends;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import java.util.HashSet;
import java.util.Set;

/** The judge's match rule: every 2×2 square of one letter. */
record Squares() implements MatchRule {
  @Override
  public Set<Cell> match(Grid grid) {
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

  @Override
  public String toString() {
    return "squares";
  }
}
