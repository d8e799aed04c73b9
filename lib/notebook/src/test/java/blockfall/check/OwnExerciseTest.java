package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.internal.search.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class OwnExerciseTest {
  private static final Exercise TOTAL = Exercise.of("total").withHint("Look at the <last> cell.");
  private static final Given<int[]> NUMBERS = Given.array(8, 0, 1, 2);

  private static int total(int[] numbers) {
    return Arrays.stream(numbers).sum();
  }

  private static Verdict totalBy(Function<int[], ?> yours) {
    return TOTAL.returns(NUMBERS, OwnExerciseTest::total, yours);
  }

  private static Verdict is(Outcome status, Verdict verdict) {
    assertEquals(status, verdict.status(), verdict::toString);
    return verdict;
  }

  @Test
  void aFailureIsShrunkAndGetsTheHint() {
    is(Outcome.PASSED, totalBy(numbers -> (long) total(numbers)));
    List<String> tried = new ArrayList<>();
    Verdict verdict =
        totalBy(
            numbers -> {
              tried.add(Arrays.toString(numbers));
              return total(numbers) - numbers[numbers.length - 1];
            });
    assertContains(is(Outcome.WRONG_ANSWER, verdict), "Look at the <last> cell.");
    assertContains(tried, "[1]");
  }

  @Test
  void aRightResultDoesNotExcuseASpoiledArgument() {
    is(Outcome.WRONG_ANSWER, totalBy(numbers -> total(numbers) - numbers[0] + numbers[0]++));
  }

  @Test
  void aRowIsAlwaysOnItsBoard() {
    Given<char[][]> boards = Given.boardUpTo(4, 5, ".AB");
    BiConsumer<char[][], Integer> clear = (board, row) -> Arrays.fill(board[row], '.');
    Map.<Outcome, BiConsumer<char[][], Integer>>of(
            Outcome.PASSED, (board, row) -> board[row] = ".".repeat(board[0].length).toCharArray(),
            Outcome.WRONG_ANSWER, (board, row) -> clear.accept(board, 0),
            Outcome.CRASH, (board, row) -> clear.accept(board, row + 9))
        .forEach((due, yours) -> is(due, TOTAL.changes(boards, Given.row(), clear, yours)));
  }

  @Test
  void aTrustedMethodThatFailsIsNoFaultOfTheLearner() {
    assertContains(
        is(Outcome.NOT_RUN, TOTAL.returns(NUMBERS, numbers -> numbers[8], OwnExerciseTest::total)),
        "trusted");
  }
}
