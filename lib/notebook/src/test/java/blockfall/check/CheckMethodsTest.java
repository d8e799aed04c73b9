package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import blockfall.PlainArrays;
import blockfall.input.Input;
import blockfall.input.Problem;
import blockfall.internal.search.Outcome;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class CheckMethodsTest {
  private static final Check MONOMINO = Check.of(Problem.MONOMINO).withCases(100);
  private static final Check FRIENDS = Check.of(Problem.FRIENDS).withCases(100);

  @Test
  void rightMethodsPass() {
    assertContains(
        MONOMINO.method(PlainArrays::monomino), "No difference found in 100 cases", "no proof");
    assertEquals(Outcome.PASSED, FRIENDS.method(PlainArrays::friends).status());
  }

  @Test
  void theOtherGravityIsNamedAndTheRightGameShown() {
    Verdict verdict = Check.of(Problem.FALLING).method(PlainArrays::monomino);
    assertContains(verdict.mistake(), "Whole lines shift");
    assertContains(
        verdict,
        "Sample 7 failed",
        "Blue, by the rules",
        "block " + Input.blocks(verdict.input().orElseThrow()).size());
  }

  @Test
  void aFaultOnLongGamesShrinksToItsThreshold() {
    Verdict verdict =
        MONOMINO.method(
            blocks -> PlainArrays.monomino(Arrays.copyOf(blocks, Math.min(100, blocks.length))));
    assertEquals("Wrong answer on 101 blocks", verdict.headline());
    assertContains(verdict, "The samples passed, but case", "input() has it all");
    assertEquals(Optional.empty(), verdict.mistake());
  }

  @Test
  void mixedUpSidesAreKnownByTheirShape() {
    Verdict verdict = FRIENDS.method((m, n, rows) -> PlainArrays.friends(Math.min(m, n), n, rows));
    assertContains(verdict.mistake(), "m and n are swapped");
  }

  @Test
  void aSmallArrayOrOneOddShapeIsNotTakenForMixedUpSides() {
    int[][] cells = new int[30][29];
    Verdict small =
        FRIENDS.method((m, n, rows) -> PlainArrays.friends(m, n, rows) + cells[m - 1][n - 1]);
    assertEquals(Optional.of("2 30\n"), small.input().map(text -> text.substring(0, 5)));
    assertContains(small, "Crash", "ArrayIndexOutOfBounds");
    assertEquals(Optional.empty(), small.mistake());
    assertEquals(
        Optional.empty(),
        FRIENDS
            .method((m, n, rows) -> PlainArrays.friends(m, n, rows) + (m == 2 && n > 2 ? 1 : 0))
            .mistake());
  }

  @Test
  void stateThatOutlivesACallIsPointedOut() {
    int[] total = {0};
    assertContains(
        FRIENDS.method((m, n, rows) -> total[0] += PlainArrays.friends(m, n, rows)),
        "two different answers");
  }

  @Test
  void aMainMethodIsJudgedByWhatItPrints() {
    Function<String, Verdict> printing =
        format ->
            FRIENDS.main(
                arguments ->
                    System.out.printf(
                        format,
                        Input.friends(new InputStreamReader(System.in, UTF_8)).play().removed()));
    assertEquals(Outcome.PASSED, printing.apply("%d %n%n").status());
    assertEquals(Outcome.STRAY_OUTPUT, printing.apply("debug%n%d").status());
    assertEquals(Outcome.STRAY_OUTPUT, printing.apply("answer=%d").status());
    assertContains(printing.apply("1%d"), "Wrong answer", "by the rules");
    assertContains(printing.apply(""), "Wrong answer", "(nothing)");
  }

  @Test
  void anAnswerInTheWrongFormIsExplained() {
    assertContains(MONOMINO.method(blocks -> null), "gave null");
    assertContains(
        MONOMINO.method(
            blocks -> new int[] {PlainArrays.monomino(blocks)[1], PlainArrays.monomino(blocks)[0]}),
        "in the other order");
  }

  @Test
  void aSeedRepeats() {
    Function<Integer, String> run =
        seed ->
            FRIENDS
                .withSeed(seed)
                .method((m, n, rows) -> m == 9 ? -1 : PlainArrays.friends(m, n, rows))
                .toString();
    assertEquals(run.apply(3), run.apply(3));
    assertNotEquals(run.apply(3), run.apply(4));
  }

  @Test
  void nonsenseIsRefused() {
    assertRefused(() -> FRIENDS.method(PlainArrays::monomino), "17679", "solution(m, n, board)");
    assertRefused(() -> MONOMINO.method(PlainArrays::friends), "20061");
    assertRefused(() -> MONOMINO.withCases(0), "cases");
    assertRefused(() -> MONOMINO.withTimeLimit(Duration.ZERO), "time limit");
  }
}
