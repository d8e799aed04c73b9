package blockfall.internal.engine.states;

import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.monomino.Board;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class StateTableTest {
  @Test
  void aBoardHas8951StatesEachWithin17Moves() {
    StateTable table = StateTable.ofEveryMove(Board.empty()).orElseThrow();
    int[] distance = new int[table.states()];
    for (int entry = 0; entry < table.next.length; entry++) {
      if (table.next[entry] > 0 && distance[table.next[entry]] == 0) {
        distance[table.next[entry]] = distance[entry / table.moves] + 1;
      }
    }
    assertEquals(8951, table.states());
    assertEquals(17, Arrays.stream(distance).max().orElseThrow());
  }
}
