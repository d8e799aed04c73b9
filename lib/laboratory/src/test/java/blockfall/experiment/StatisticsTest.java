package blockfall.experiment;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.grid.Gravity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class StatisticsTest {
  private static final RandomGames GAMES = RandomGames.seeded(1).withBlocks(20);

  private enum Winner {
    RED,
    YELLOW
  }

  private static final Simulation DUEL =
      Simulation.of(
          3,
          random -> {
            int roll = random.nextInt(10);
            Object winner = roll < 4 ? Winner.RED : roll < 9 ? "a \"draw\", or so" : 'Y';
            return Map.of("roll", roll, "high", roll >= 7, "winner", winner);
          });

  static String csv(Table table) {
    return table.write().toString("csv");
  }

  @Test
  void pairedIntervalsCoverTheExactDifference95TimesIn100() {
    RandomGames narrow = GAMES.withWidth(3);
    double truth =
        narrow.withStrategy(Strategy.GREEDY).exact().expectedScore()
            - narrow.exact().expectedScore();
    int covered = 0;
    for (int seed = 0; seed < 1000; seed++) {
      RandomGames games = RandomGames.seeded(seed).withBlocks(20).withWidth(3).withThreads(1);
      Row score = games.withStrategy(Strategy.GREEDY).minus(games).summary(12).row(0);
      covered += score.getDouble("low") <= truth && truth <= score.getDouble("high") ? 1 : 0;
    }
    assertEquals(950, covered, 21); // three standard deviations
  }

  @Test
  void playingTheSameGamesAgainDoesNotNarrowAnInterval() {
    Table once = Simulation.summary(DUEL.run(400));
    Table sweep = Simulation.sweep("again", List.of(1, 2, 3, 4), unused -> DUEL, 400);
    Table pooled = Simulation.summary(sweep.rejectColumns("again"));
    for (String end : List.of("low", "high")) {
      assertArrayEquals(
          once.doubleColumn(end).asDoubleArray(), pooled.doubleColumn(end).asDoubleArray(), 1e-3);
    }
    Table oneGame = sweep.where(sweep.intColumn("game").isEqualTo(1));
    assertTrue(Simulation.summary(oneGame).doubleColumn("low").removeMissing().isEmpty());
  }

  @Test
  void aDifferenceSubtractsGameFromGameAndSoCancelsLuck() {
    RandomGames falling = GAMES.withGravity(Gravity.PIECES);
    Simulation gain = falling.withMeasure("turns", Table::rowCount).minus(GAMES);
    Table rows = gain.run(300);
    assertEquals(GAMES.run(1).columnNames(), rows.columnNames());
    assertArrayEquals(
        falling.run(300).intColumn("score").subtract(GAMES.run(300).intColumn(1)).asDoubleArray(),
        rows.intColumn("score").asDoubleArray());
    assertEquals(rows.intColumn("tiles").get(7), gain.history(7).intColumn("tiles").get(0));
    assertTrue(
        2 * gain.summary(300).row(0).getDouble("sd") < GAMES.summary(300).row(0).getDouble("sd"));
    assertEquals(List.of("game", "high", "roll"), DUEL.minus(DUEL).run(2).columnNames());
    assertRefused(() -> DUEL.minus(GAMES).run(2), "nothing to subtract", "winner", "score");
  }

  @Test
  void aGameMayReturnABooleanOrACategory(@TempDir Path folder) throws IOException {
    Table rows = DUEL.withThreads(3).run(2000);
    assertEquals(csv(DUEL.withThreads(1).run(2000)), csv(rows));
    assertEquals(
        rows.intColumn("roll").isGreaterThan(6).size(), rows.booleanColumn("high").countTrue());
    Path file = folder.resolve("duel.csv");
    Table summary = DUEL.writeCsv(2000, file.toString());
    assertEquals(csv(rows), csv(Table.read().csv(Files.newBufferedReader(file))));
    assertEquals(
        List.of("high", "roll", "winner = RED", "winner = Y", "winner = a \"draw\", or so"),
        summary.stringColumn("measure").asList());
    assertEquals(rows.intColumn("roll").isLessThan(4).size() / 2000.0, summary.row(2).getDouble(1));
    assertEquals(csv(summary), csv(Simulation.summary(rows)));
    assertEquals(rows.getString(5, "winner"), DUEL.history(5).getString(0, "winner"));
  }

  @Test
  void aShareOfNoneStillHasAnInterval() {
    Row never = Simulation.of(1, random -> Map.of("won", false)).summary(100).row(0);
    assertEquals(0, never.getDouble("low"));
    assertEquals(0.036993, never.getDouble("high"), 1e-6); // 1.96² / (100 + 1.96²)
  }

  @Test
  void aColumnKeepsOneKindOfValue() {
    for (Object other : List.of(1, "", List.of())) {
      for (Object usual : List.of(true, "red")) {
        Simulation mixed = Simulation.of(1, r -> Map.of("x", r.nextInt(50) == 0 ? other : usual));
        assertRefused(() -> mixed.run(500), "In game", "\"x\"", "as in the first game");
      }
    }
    assertRefused(() -> Simulation.of(1, r -> Map.of("x", "a" + r.nextLong())).run(200), "100");
    assertRefused(
        () -> Simulation.sweep("x", List.of(1, "a"), x -> Simulation.of(1, r -> Map.of("y", x)), 1),
        "x = a",
        "y (STRING)");
  }

  @Test
  void eachGroupOfAnyTableGetsTheSummaryOfItsGames() {
    Table swept =
        Experiment.sweep(
            "group",
            List.of("b", "a"),
            "share",
            List.of(2.5, 0.5),
            (group, share) -> GAMES.withMix((int) (2 * share), group.charAt(0) - 'a', 1),
            50);
    Table summary = Simulation.summary(Table.read().csv(csv(swept), "read"), "group", "share");
    assertEquals(32, summary.rowCount());
    assertEquals("b 0.5", summary.getString(0, "group") + " " + summary.getString(0, "share"));
    assertEquals(
        csv(GAMES.withMix(5, 0, 1).summary(50)),
        csv(summary.last(8).removeColumns("group", "share")));
    assertRefused(() -> Simulation.summary(swept, "width"), "\"width\"", "group, share");
    assertRefused(() -> Simulation.summary(swept.emptyCopy()), "rows");
  }

  @Test
  void missingValuesAreLeftOutAndCounted() {
    Table holes =
        Table.create(
            "", StringColumn.create("g", "a", "a", "", "b"), IntColumn.create("y", 1, 3, 5, 7));
    holes.intColumn("y").setMissing(3);
    Table summary = Simulation.summary(holes, "g");
    assertEquals(List.of("a", "", "b"), summary.stringColumn("g").asList());
    assertArrayEquals(
        new double[] {2, 5, Double.NaN}, summary.doubleColumn("mean").asDoubleArray());
    assertContains(summary.name(), "1 missing");
  }
}
