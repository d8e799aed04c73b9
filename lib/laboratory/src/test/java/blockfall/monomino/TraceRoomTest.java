package blockfall.monomino;

import static blockfall.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.experiment.RandomGames;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceRoomTest {
  @Test
  void aTraceThatWouldFillASmallHeapIsRefused() throws Exception {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-cp",
                System.getProperty("java.class.path"),
                TraceRoomTest.class.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, java.waitFor(), output);
    assertContains(
        output,
        "10,000 blocks on a board 100 wide and 100 deep does not fit",
        "1,000,000 blocks on a board 4 wide and 6 deep does not fit",
        "60,000 blocks on a board 4 wide and 6 deep does not fit",
        "traced 500");
  }

  /** The third is refused only once the heap has filled, and the last must then still work. */
  public static void main(String[] arguments) {
    RandomGames large = RandomGames.seeded(1).withWidth(100).withDepth(100);
    List<Runnable> traces =
        List.of(
            () -> large.withBlocks(10_000).replay(0),
            () -> Monomino.empty().trace(Collections.nCopies(1_000_000, new Block(1, 0, 0))),
            () -> RandomGames.seeded(1).withBlocks(60_000).replay(0),
            () -> System.out.println("traced " + large.withBlocks(500).replay(0).steps().size()));
    for (Runnable trace : traces) {
      try {
        trace.run();
      } catch (IllegalArgumentException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
