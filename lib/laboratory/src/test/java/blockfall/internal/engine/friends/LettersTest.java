package blockfall.internal.engine.friends;

import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.grid.Grid;
import blockfall.internal.engine.dealing.Dice;
import blockfall.internal.task.Seeded;
import org.junit.jupiter.api.Test;

class LettersTest {
  @Test
  void fiveLettersOrMoreAreDealtAsSingleRollsWouldDealThem() {
    for (int kinds = 5; kinds <= 26; kinds++) {
      int rows = 7 * kinds - 34;
      Columns board = new Columns(rows, 9, kinds);
      new Letters(kinds, board).deal(new Seeded(1, kinds));
      Grid grid = board.grid();
      Dice dice = new Dice(new Seeded(1, kinds), kinds);
      for (int column = 0; column < 9; column++) {
        for (int row = rows - 1; row >= 0; row--) {
          assertEquals('A' + dice.roll(), grid.at(row, column));
        }
      }
    }
  }
}
