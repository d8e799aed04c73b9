package blockfall.experiment;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static blockfall.experiment.StatisticsTest.csv;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import blockfall.friends.MatchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

/** Users' own simulations, measures, strategies and match rules. */
class OwnCodeTest {
  private static final String IMPURE = "does not depend on its arguments alone";
  private static final RandomGames GAMES = RandomGames.seeded(1).withThreads(1);
  private static final RandomBoards TINY =
      RandomBoards.seeded(1).withSize(2, 3).withKinds(2).withThreads(1);

  @TempDir Path folder;

  /** It stands in for Math.random(), and keeps the tests repeatable. */
  private final Random outside = new Random(1);

  @ParameterizedTest
  @ValueSource(doubles = {1, 0.01, 0.0002})
  void aStrategyWithChanceOfItsOwnIsRefused(double share) {
    RandomGames games =
        GAMES.withStrategy(
            (board, type, random) -> outside.nextDouble() < share ? outside.nextInt(3) : type - 1);
    assertRefused(games::exact, "strategy " + IMPURE, "was played twice");
    assertRefused(() -> games.summary(100_000), "strategy " + IMPURE);
    assertRefused(() -> games.summary(2000), "strategy " + IMPURE, "was played twice");
  }

  @Test
  void chanceInOnePositionOnlyIsFound() {
    RandomGames games =
        GAMES.withStrategy(
            (board, type, random) -> board.tiles() == 0 && outside.nextInt(100) == 0 ? 1 : 0);
    assertRefused(games::exact, IMPURE);
  }

  @Test
  void aStrategyWithAMemoryIsRefused() {
    AtomicInteger calls = new AtomicInteger();
    RandomGames games = GAMES.withStrategy((board, type, random) -> calls.getAndIncrement() % 3);
    assertRefused(games::exact, IMPURE);
    assertRefused(() -> games.run(5), IMPURE);
    assertRefused(() -> games.run(50_000), IMPURE);
  }

  @Test
  void aStrategyThatCatchesEverythingIsStillSeenToTossCoins() {
    Strategy careful =
        (board, type, random) -> {
          try {
            return Strategy.RANDOM.column(board, type, random);
          } catch (RuntimeException e) {
            return 0;
          }
        };
    assertRefused(GAMES.withStrategy(careful)::exact, "random argument");
    assertEquals(21.24, GAMES.withStrategy(careful).run(4000).intColumn("score").mean(), 0.3);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.01})
  void aMatchRuleWithChanceOfItsOwnIsRefused(double share) {
    RandomBoards boards =
        TINY.withMatchRule(
            grid -> outside.nextDouble() < share ? Set.of() : MatchRule.SQUARES.match(grid));
    assertRefused(boards::exact, "match rule " + IMPURE);
    assertRefused(() -> boards.summary(100_000), "match rule " + IMPURE);
  }

  @Test
  void aPlainMatchRuleIsSolved() {
    assertEquals(
        TINY.exact().expectedRemoved(),
        TINY.withMatchRule(grid -> MatchRule.SQUARES.match(grid)).exact().expectedRemoved());
  }

  @Test
  void aSimulationOrMeasureThatCannotBeRepeatedIsRefused() {
    Simulation loose = Simulation.of(1, random -> Map.of("x", outside.nextInt(100) == 0 ? 1 : 0));
    assertRefused(() -> loose.withThreads(1).summary(50_000), "simulation " + IMPURE, "\"x\" was");
    AtomicInteger best = new AtomicInteger();
    Simulation record =
        Simulation.of(
            1, random -> Map.of("best", best.accumulateAndGet(random.nextInt(1000), Math::max)));
    assertRefused(() -> record.withThreads(1).summary(5000), IMPURE);
    assertRefused(
        () -> GAMES.withMeasure("x", turns -> outside.nextInt()).run(9), "measure " + IMPURE);
  }

  @Test
  void aSimulationGivesOneTableOnAnyThreads() {
    Simulation dice =
        Simulation.of(
            7,
            random ->
                Map.of(
                    "roll", random.nextInt(1, 7), "Share", random.nextDouble(), "big", 1L << 40));
    Table rows = dice.withThreads(1).run(3001);
    assertEquals(csv(rows), csv(dice.withThreads(7).run(3001)));
    assertEquals(csv(rows.first(10)), csv(dice.run(10)));
    assertEquals(List.of("game", "big", "roll", "Share"), rows.columnNames());
    assertEquals(1L << 40, rows.longColumn("big").get(0));
    assertEquals(3.5, rows.intColumn("roll").mean(), 0.1);
    assertEquals(rows.doubleColumn("Share").get(17), dice.history(17).doubleColumn("Share").get(0));
    Table summary = dice.summary(3001);
    assertEquals(rows.doubleColumn("Share").mean(), summary.doubleColumn("mean").get(2), 1e-12);
    assertEquals(rows.doubleColumn("Share").max(), summary.doubleColumn("max").get(2));
  }

  @Test
  void anyRangeOfIntsCanBeDrawn() {
    Simulation wide =
        Simulation.of(1, random -> Map.of("x", random.nextInt(-2_000_000_000, 2_000_000_000)));
    assertEquals(4e9, wide.run(1000).intColumn("x").range(), 1e8);
  }

  @Test
  void awkwardNamesSurviveCsvInTheirOrder() throws IOException {
    List<String> names = List.of("z, last", "a \"b\"", "점수");
    Simulation named =
        Simulation.of(
            1,
            random -> {
              Map<String, Double> row = new LinkedHashMap<>();
              names.forEach(name -> row.put(name, random.nextDouble()));
              return row;
            });
    Path file = folder.resolve("rows.csv");
    named.writeCsv(20, file);
    Table read = Table.read().csv(Files.newBufferedReader(file));
    assertEquals(names, read.columnNames().subList(1, 4));
    assertEquals(csv(named.run(20)), csv(read));
  }

  @Test
  void rowsThatWouldFalsifyATableAreRefused() {
    assertRefused(() -> constant(Map.of()), "Game 0", "named values");
    assertRefused(() -> constant(Map.of("Game", 1)), "\"Game\" is taken");
    assertRefused(() -> constant(Map.of("a", 1, "A", 2)), "is taken");
    assertRefused(() -> constant(Map.of("a\nb", 1)), "on one line");
    assertRefused(() -> constant(Map.of("a", Double.NaN)), "In game 0", "\"a\" is NaN");
    assertRefused(() -> constant(Collections.singletonMap("a", null)), "\"a\" is null");
    assertRefused(() -> constant(Map.of("a", Integer.MIN_VALUE)), "whole number");
    assertRefused(() -> constant(Map.of("a", Long.MAX_VALUE)), "2^53");
    assertRefused(
        () -> Simulation.of(1, random -> Map.of(random.nextBoolean() ? "a" : "b", 1)).run(50),
        "the same names");
    double first = Simulation.of(1, r -> Map.of("x", r.nextDouble())).run(1).doubleColumn(1).get(0);
    assertRefused(
        () ->
            Simulation.of(1, r -> r.nextDouble() == first ? Map.of("x", 0) : Map.of("x", 0.5))
                .run(9),
        "In game 1",
        "return a double in every game");
  }

  @Test
  void aCrashNamesItsGame() {
    Simulation crashing = Simulation.of(1, random -> Map.of("x", 1 / random.nextInt(9)));
    assertContains(
        assertThrows(IllegalStateException.class, () -> crashing.run(500)).getMessage(),
        "In game ",
        "your simulation threw",
        "by zero");
  }

  @Test
  void aFurtherMeasureJoinsTheStockOnes() {
    Table rows =
        GAMES
            .withMeasure("spoiler", turns -> turns.removeColumns("points").columnCount())
            .withMeasure("sum", turns -> turns.intColumn("points").sum())
            .withBlocks(40)
            .withThreads(3)
            .run(200);
    assertEquals(
        rows.intColumn("score").asDoubleColumn().asList(), rows.doubleColumn("sum").asList());
    assertEquals(csv(GAMES.withBlocks(40).run(200)), csv(rows.removeColumns("spoiler", "sum")));
    Table boards = TINY.withMeasure("length", Table::rowCount).withSize(6, 6).run(200);
    assertEquals(boards.intColumn("rounds").asList(), boards.intColumn("length").asList());
    assertEquals(csv(TINY.withSize(6, 6).run(200)), csv(boards.removeColumns("length")));
    assertRefused(() -> GAMES.withMeasure("Score", Table::rowCount), "\"Score\" is taken");
  }

  private static Table constant(Map<String, ? extends Number> row) {
    return Simulation.of(1, random -> row).run(3);
  }
}
