package blockfall.friends;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.internal.Require;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Puyo Puyo's match rule: every side-connected group of one letter that is large enough. */
public record Groups(int leastSize) implements MatchRule {
  /** Refuses a size below 1. */
  public Groups {
    Require.between("a group size", leastSize, 1, Integer.MAX_VALUE);
  }

  @Override
  public Set<Cell> match(Grid grid) {
    Set<Cell> seen = new HashSet<>();
    Set<Cell> matched = new HashSet<>();
    for (Cell cell : grid.cells()) {
      List<Cell> group = seen.add(cell) ? flood(grid, cell, seen) : List.of();
      if (group.size() >= leastSize) {
        matched.addAll(group);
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

  @Override
  public String toString() {
    return "groups of " + leastSize;
  }
}
