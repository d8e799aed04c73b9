package blockfall.experiment;

import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static tech.tablesaw.aggregate.AggregateFunctions.mean;

import blockfall.friends.MatchRule;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class SweepTest {
  private static final RandomGames GAMES = RandomGames.seeded(1).withBlocks(5);

  @Test
  void decimalsCanBeGroupedByEvenAfterSortingAndFiltering() {
    List<Double> shares = List.of(1e-9, 0.1 + 0.2, 0.3, 2.5e20);
    Table table = sweep(shares);
    assertEquals(shares, groups(table));
    assertEquals(Set.copyOf(shares), Set.copyOf(groups(table.copy().sortAscendingOn("game"))));
    assertEquals(shares, groups(table.where(table.intColumn("game").isEqualTo(1))));
    assertEquals(shares.subList(0, 1), groups(table.first(2)));
    assertEquals(shares, groups(table.selectColumns("x", "score")));
    assertEquals(0.3, table.doubleColumn("x").get(4));
    assertEquals(List.of(0.1, 0.2), groups(sweep(List.of(0.1f, 0.2f))));
    Table pairs = Experiment.sweep("y", shares, "x", shares, (y, x) -> GAMES, 2);
    assertEquals(16, pairs.summarize("score", mean).by("x", "y").rowCount());
  }

  @Test
  void longsKeepApart() {
    assertEquals(List.of(1.0, 2.0), groups(sweep(List.of(1L, 2L))));
    List<Long> seeds = List.of(1L << 53, (1L << 53) + 1, Long.MAX_VALUE);
    assertEquals(seeds, groups(sweep(seeds)));
    assertEquals(2, groups(sweep(List.of(Long.MIN_VALUE, Long.MIN_VALUE + 1))).size());
    BigInteger huge = BigInteger.TEN.pow(30);
    assertEquals(2, groups(sweep(List.of(huge, huge.add(BigInteger.ONE)))).size());
  }

  @Test
  void rulesAndStrategiesHaveReadableLabels() {
    MatchRule own = grid -> Set.of();
    assertEquals(
        List.of("squares", "groups of 4", "x 3"),
        groups(sweep(List.of(MatchRule.SQUARES, MatchRule.groups(4), own))));
    assertEquals(
        List.of("greedy", "x 2", "x 3"),
        groups(sweep(List.<Strategy>of(Strategy.GREEDY, (b, t, r) -> 0, (b, t, r) -> 1))));
    assertEquals(
        List.of("[1, 2]", "[2, 1]"), groups(sweep(List.of(new int[] {1, 2}, new int[] {2, 1}))));
    assertEquals(List.of("1", "1 (2)"), groups(sweep(List.of("1", 1))));
  }

  @Test
  void aNumberThatADoubleHoldsIsOneHoweverItIsWritten() {
    for (Number value : List.of(new BigDecimal("0.2500000000000000"), 1234567890123456L)) {
      assertEquals(value.doubleValue(), sweep(List.of(value)).doubleColumn("x").get(0));
    }
  }

  @Test
  void simulationsAreSweptIfTheirColumnsAgree() {
    Table table =
        Experiment.sweep(
            "x",
            List.of(1, 2, 3),
            x -> Simulation.of(1, random -> x == 2 ? Map.of("y", 0.5) : Map.of("y", x)),
            1);
    assertEquals(List.of(1.0, 0.5, 3.0), table.doubleColumn("y").asList());
    assertRefused(
        () ->
            Experiment.sweep("x", List.of(1, 2), x -> Simulation.of(1, r -> Map.of("y" + x, 0)), 1),
        "x = 2",
        "y2",
        "y1");
  }

  private static Table sweep(List<?> values) {
    return Experiment.sweep("x", values, value -> GAMES, 2);
  }

  private static List<?> groups(Table table) {
    return table.summarize("score", mean).by("x").column("x").asList();
  }
}
