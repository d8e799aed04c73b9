package blockfall.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** A valid input with clutter added gives the same value or a refusal, and never another value. */
class InputClutterTest {
  @StatisticsReport(onFailureOnly = true)
  @Property(seed = "1", tries = 4000)
  void aBoardIsReadWholeOrRefused(@ForAll long seed) {
    Clutter clutter = new Clutter(new Random(seed));
    List<List<String>> rows = clutter.board();
    String text = clutter.writeBoard(rows);
    assertSameOrRefused(
        rows.stream().map(row -> String.join("", row).toUpperCase(Locale.ROOT)).toList(),
        () -> Input.friends(text).toString().lines().toList(),
        text);
  }

  @StatisticsReport(onFailureOnly = true)
  @Property(seed = "1", tries = 4000)
  void blocksAreReadWholeOrRefused(@ForAll long seed) {
    Clutter clutter = new Clutter(new Random(seed));
    List<List<String>> blocks = clutter.blocks();
    String text = clutter.writeBlocks(blocks);
    assertSameOrRefused(
        blocks.stream().map(block -> String.join(" ", block)).toList(),
        () -> Input.blocks(text).stream().map(String::valueOf).toList(),
        text);
  }

  private static void assertSameOrRefused(
      List<String> expected, Supplier<List<String>> read, String text) {
    try {
      assertEquals(expected, read.get(), text);
      Statistics.collect("answered");
    } catch (InputException e) {
      assertTrue(e.getMessage().matches("Line \\d+: [^\\n]+"), e.getMessage());
      Statistics.collect("refused");
    }
    // A reader that refused everything would pass otherwise.
    Statistics.coverage(share -> share.check("answered").percentage(percent -> percent > 45));
  }
}
