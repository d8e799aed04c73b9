package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import blockfall.experiment.Strategy;
import blockfall.grid.Grid;
import blockfall.internal.search.Outcome;
import blockfall.monomino.Block;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * How a verdict is reached and told. The notebooks' tests try each exercise's right and wrong
 * answers.
 */
class ExercisesTest {
  private static int[][] transpose(int[][] board) {
    return IntStream.range(0, board[0].length)
        .mapToObj(column -> Arrays.stream(board).mapToInt(row -> row[column]).toArray())
        .toArray(int[][]::new);
  }

  @Test
  void aRightAnswerPassesAndTodoIsNotAttempted() {
    assertEquals(
        "Right on all 400 cases", Exercises.transpose(ExercisesTest::transpose).toString());
    assertEquals(Outcome.NOT_ATTEMPTED, Exercises.transpose(board -> Exercises.todo()).status());
    assertEquals(
        Outcome.NOT_ATTEMPTED,
        Exercises.beatGreedy((board, type, random) -> Exercises.todo()).status());
  }

  @Test
  void aWrongBoardIsShrunkAndSetBesideTheRightOne() {
    Verdict verdict = Exercises.moveOnBlue((blue, type, row) -> blue[row][5] = 1);
    assertEquals(
        """
        Wrong answer for moveOnBlue(blue, 2, 0)

        The board afterwards is wrong in 1 cell, marked with a ring.

        Given     Expected    Yours
        ......    ....##      .....#
        ......    ......      ......
        ......    ......      ......
        ......    ......      ......
        They differ at (row, column): (0, 4)\
        """,
        verdict.toString().substring(0, verdict.toString().indexOf("\n\nHint:")));
  }

  @Test
  void oddResultsGetFriendlyWords() {
    assertContains(Exercises.transpose(board -> null), "returned null. Expected an array");
    assertContains(
        Exercises.transpose(board -> board), "wrong size: 6 rows of 4. Expected 4 rows of 6");
    assertContains(Exercises.transpose(board -> new int[4][]), "null for row 0");
    assertContains(
        Exercises.countFullRows(board -> board[6][0]),
        "Crash",
        "Index 6",
        "off the board",
        "Given");
    assertContains(Exercises.countFullRows(board -> board[0][0]++), "changed the board");
    assertContains(Exercises.settle(board -> {}), "The board afterwards is wrong");
    assertContains(Exercises.pushDown((board, k) -> board[1] = board[0]), "very same array");
    assertContains(
        Exercises.ceiling((width, dominoes) -> 3),
        "ceiling(2, 0.0)",
        "Expected 1.0, but your method returned 3.0");
  }

  @Test
  void onlyTheFailingCasesPrintsAreShown() {
    PrintStream out = System.out;
    Verdict verdict =
        Exercises.holes(
            board -> {
              System.out.println("looking");
              return 0;
            });
    assertContains(verdict, "Your code printed\nlooking\n\nHint");
    assertSame(out, System.out);
  }

  @Test
  void aLoopThatCanBeStoppedIsStopped() {
    assertContains(
        Exercises.redBoard(
            (t, x, y) -> {
              while (t == 1 && x == 1 && y == 1 && !Thread.currentThread().isInterrupted()) {
                Thread.onSpinWait();
              }
              return Grid.empty(4, 4).with(new Block(t, x, y).shape(), x, y).toInts();
            }),
        "Time-out for redBoard(1, 1, 1)",
        "2.0 s",
        "has been stopped");
  }

  @Test
  void aLoopThatCannotBeStoppedIsStartedOnlyOnce() {
    Semaphore release = new Semaphore(0);
    AtomicInteger calls = new AtomicInteger();
    Verdict verdict =
        Exercises.holes(
            board -> {
              calls.incrementAndGet();
              release.acquireUninterruptibly();
              return 0;
            });
    release.release();
    assertContains(verdict, "restart the kernel");
    assertEquals(1, calls.get());
  }

  @Test
  void aStrategyIsJudgedByARace() {
    assertEquals(Outcome.PASSED, Exercises.beatGreedy(Strategy.PERFECT).status());
    assertContains(Exercises.beatGreedy(Strategy.GREEDY), "does not clearly beat greedy", "+0.0");
    assertContains(Exercises.beatGreedy((board, type, random) -> 4), "Crash", "chose column 4");
  }
}
