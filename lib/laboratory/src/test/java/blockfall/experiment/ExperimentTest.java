package blockfall.experiment;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import blockfall.grid.Gravity;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import blockfall.internal.task.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

class ExperimentTest {
  private static final RandomGames GAMES = RandomGames.seeded(1);

  @TempDir Path folder;

  @AfterEach
  void tidy() {
    Context.on(Screen.PLAIN).makeDefault();
    Thread.interrupted();
  }

  @Test
  void aSeedMeansTheSameOnAnyThreadsAndAnyJdk() {
    for (Experiment experiment : List.of(GAMES, RandomBoards.seeded(1))) {
      assertEquals(
          experiment.withThreads(1).run(3001).printAll(),
          experiment.withThreads(7).run(3001).printAll());
    }
    assertEquals(List.of(29, 18, 22, 23), GAMES.run(4).intColumn("score").asList());
    assertEquals(
        List.of(94, 83, 58, 78), RandomBoards.seeded(1).run(4).intColumn("removed").asList());
    assertNotEquals(GAMES.run(9).printAll(), RandomGames.seeded(2).run(9).printAll());
  }

  @Test
  void theSummaryIsThatOfTheRows() {
    IntColumn scores = GAMES.run(10).intColumn("score");
    Row summary = GAMES.summary(10).row(0);
    assertEquals(scores.mean(), summary.getDouble("mean"), 1e-9);
    assertEquals(
        scores.mean() + 2.262157 * scores.standardDeviation() / Math.sqrt(10),
        summary.getDouble("high"),
        1e-5);
    assertEquals(scores.max(), summary.getInt("max"));
  }

  @Test
  void aSweepLabelsItsRows() {
    Table table =
        Experiment.sweep(
            "blocks",
            List.of(5, 9),
            "gravity",
            List.of(Gravity.LINES, Gravity.PIECES),
            (b, g) -> GAMES.withBlocks(b).withGravity(g),
            1);
    assertEquals(List.of(5, 5, 9, 9), table.intColumn("blocks").asList());
    assertEquals(
        List.of("LINES", "PIECES", "LINES", "PIECES"), table.stringColumn("gravity").asList());
    assertRefused(
        () -> Experiment.sweep("score", List.of(1), GAMES::withBlocks, 1), "\"score\" is taken");
  }

  @Test
  void csvHoldsTheRowsAndAFailedRunChangesNothing() throws IOException {
    Path file = folder.resolve("games.csv");
    GAMES.writeCsv(50, file);
    String written = Files.readString(file);
    assertEquals(GAMES.run(50).write().toString("csv").lines().toList(), written.lines().toList());
    assertRefused(
        () -> GAMES.withStrategy((board, type, random) -> 3).writeCsv(50, file),
        "column 3",
        "type 2");
    assertEquals(written, Files.readString(file));
    assertArrayEquals(new String[] {"games.csv"}, folder.toFile().list());
  }

  @Test
  void aTableIsReplacedOnlyUntilSomeoneEditsIt() throws IOException {
    assumeTrue(Files.getFileStore(folder).supportsFileAttributeView("user"));
    Path file = folder.resolve("games.csv");
    GAMES.writeCsv(5, file);
    GAMES.writeCsv(3, file);
    assertEquals(4, Files.readAllLines(file).size());
    String edited = Files.readString(file).replace("0,29,", "0,30,");
    Files.writeString(file, edited);
    assertRefused(() -> GAMES.writeCsv(5, file), "games.csv", "edited");
    assertEquals(edited, Files.readString(file));
  }

  @Test
  void aLongRunShowsProgressAndStopsOnAnInterrupt() {
    String bar = firstBar(RandomBoards.seeded(1), 2_000_000_000);
    assertContains(bar, "Playing 2,000,000,000 games: ", " done, ");
  }

  @Test
  void aLongGameShowsABarBeforeItEnds() {
    RandomGames endless =
        GAMES
            .withWidth(60)
            .withBlocks(100_000_000)
            .withStrategy((b, t, random) -> random.nextInt(9));
    assertContains(firstBar(endless.withDepth(100), 1), "Playing 1 game: 0 done, ");
    Simulation waiting =
        Simulation.of(
            1,
            random -> {
              while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
              }
              return Map.of("x", 0);
            });
    assertContains(firstBar(waiting, 5), "Playing 5 games: 0 done, ", " s so far");
  }

  @Test
  void aSweepHasOneBarForAllItsValues() {
    RandomBoards boards = RandomBoards.seeded(1).withKinds(2).withThreads(1);
    Function<Integer, Simulation> square = side -> boards.withSize(side, side);
    String bar = firstBar(() -> Experiment.sweep("side", List.of(300, 1000), square, 100_000));
    assertContains(bar, "Sweeping side: ");
  }

  private static String firstBar(Simulation experiment, int games) {
    return firstBar(() -> experiment.summary(games));
  }

  /** Interrupts a run at its first bar, and returns that bar's label. */
  private static String firstBar(Executable run) {
    Thread.interrupted();
    List<String> seen = new ArrayList<>();
    class Interrupting implements Screen, Progress.Bar {
      @Override
      public Progress.Bar newBar() {
        return this;
      }

      @Override
      public void show(String label, double fraction) {
        seen.add(label);
        Thread.currentThread().interrupt();
      }

      @Override
      public void clear() {
        seen.add("cleared");
      }
    }
    Context.on(new Interrupting()).makeDefault();
    assertThrows(CancellationException.class, run);
    assertEquals(List.of("cleared"), seen.subList(1, seen.size()));
    return seen.get(0);
  }

  @Test
  void nonsenseIsRefusedBeforeAnythingRuns() {
    assertRefused(() -> GAMES.run(Integer.MAX_VALUE), "MB", "summary(games)");
    assertRefused(
        () -> Experiment.sweep("width", List.of(9, 0), GAMES::withWidth, 2_000_000_000), "got 0");
    assertRefused(() -> GAMES.run(0), "games", "0");
    assertRefused(() -> GAMES.withMix(0, 0, 0), "weights");
    assertRefused(() -> GAMES.replay(-1), "game number");
    assertRefused(() -> RandomBoards.seeded(1).withKinds(27), "1 to 26", "27");
  }
}
