package blockfall;

import static blockfall.Fixtures.assertContains;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.monomino.Block;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.junit.jupiter.api.function.Executable;

/** Generators and assertions that several tests share. */
public final class Fixtures {
  private Fixtures() {}

  public static Arbitrary<List<Block>> games() {
    return Combinators.combine(
            Arbitraries.integers().between(1, 3),
            Arbitraries.integers().between(0, 3),
            Arbitraries.integers().between(0, 3))
        .as(Block::new)
        .filter(block -> block.fits(4))
        .list()
        .ofMinSize(1)
        .ofMaxSize(80);
  }

  public static Arbitrary<Friends> boards() {
    return Arbitraries.integers()
        .between(1, 9)
        .flatMap(
            columns ->
                Arbitraries.of("AB", "AB", "XYZ")
                    .flatMap(
                        letters ->
                            Arbitraries.of(letters.toCharArray())
                                .list()
                                .ofSize(columns)
                                .map(row -> row.stream().map(String::valueOf).collect(joining()))
                                .list()
                                .ofMinSize(1)
                                .ofMaxSize(9)))
        .map(rows -> Friends.parse(String.join("\n", rows)));
  }

  /** Reads a grid whose rows are parted by spaces. */
  public static Grid grid(String rows) {
    return Grid.parse(rows.replace(' ', '\n'));
  }

  public static void assertContains(Object whole, String... parts) {
    for (String part : parts) {
      assertTrue(whole.toString().contains(part), () -> "expected \"" + part + "\" in:\n" + whole);
    }
  }

  public static void assertRefused(Executable call, String... parts) {
    assertContains(assertThrows(IllegalArgumentException.class, call).getMessage(), parts);
  }
}
