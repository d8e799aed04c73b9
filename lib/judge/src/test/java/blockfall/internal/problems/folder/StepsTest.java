package blockfall.internal.problems.folder;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class StepsTest {
  @Test
  void aStartOfNothingButSpacesGivesNoBoards() {
    Steps steps = new Steps("STEP 0 The start\n   \nSTEP 1 One lands\n A \n");
    assertEquals(List.of(), steps.game().boards());
  }
}
