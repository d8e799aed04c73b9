package blockfall.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TerminalBarTest {
  @Test
  void theBarShrinksSoThatTheLineNeverWraps() {
    assertEquals("[##########----------] Playing", TerminalBar.line("Playing", 0.5));
    String label = "Playing 2,000,000,000 games: 1,000,000,000 done, about 12 min left";
    assertEquals("[#####-----] " + label, TerminalBar.line(label, 0.5));
    assertEquals(79, TerminalBar.line(label + label, 1).length());
  }
}
