package blockfall.internal.search;

import static blockfall.Fixtures.assertContains;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.problems.Diagnosis;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Run;
import blockfall.internal.task.Context;
import blockfall.internal.task.Screen;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The checker claims no more than it has seen. */
class EvidenceTest {
  private static final FriendsJudge BOARDS = new FriendsJudge(12);
  private static final Duration FULL = Duration.ofSeconds(5);

  private static Trials<Grid> trials(Trials.Subject<Grid> subject) {
    return new Trials<>(
        Context.on(Screen.PLAIN).withThreads(1), BOARDS, 1, 1, subject, board -> FULL);
  }

  private static Attempt printing(Object output, String expected) {
    return Attempt.of(new Run(new Ending.Exited(0), output.toString(), ""), expected);
  }

  private static Attempt oneRound(Grid board) {
    return printing(Friends.of(board).delete().removed(), BOARDS.answer(board));
  }

  @Test
  void oneEarlierAnswerThatDisagreesRulesAMistakeOut() {
    Grid odd = Grid.parse("QRS\nTUV");
    Trials<Grid> trials =
        trials((board, limit) -> board.equals(odd) ? printing(7, "0") : oneRound(board));
    Failure<Grid> failure = trials.firstFailure(1).orElseThrow();
    Supplier<?> named = new Diagnosis<>(BOARDS, trials, failure.input())::mistake;
    assertContains(named.get(), "Only the first round");
    assertFalse(trials.confirm(List.of(odd), board -> false, (board, attempt) -> attempt.passed()));
    assertEquals(Optional.empty(), named.get());
  }

  @Test
  void nothingCanBeTakenFromAShrunkFailure() {
    Trials<Grid> trials = trials((board, limit) -> oneRound(board));
    Failure<Grid> failure = Shrinker.shrink(trials, trials.firstFailure(1).orElseThrow());
    assertTrue(failure.smallest() && !oneRound(failure.input()).passed());
    assertTrue(
        BOARDS.smaller(failure.input()).stream()
            .allMatch(smaller -> oneRound(smaller.get()).passed()));
  }

  @Test
  void aSlowAnswerIsNotShrunkIntoAHang() {
    Grid hanging = BOARDS.samples().get(0);
    List<Duration> limits = new ArrayList<>();
    Trials<Grid> trials =
        trials(
            (board, limit) -> {
              limits.add(limit);
              return board.equals(hanging) || !limit.equals(FULL)
                  ? Attempt.of(new Run(new Ending.TimedOut(limit), "", ""), "0")
                  : printing(0, "0");
            });
    assertEquals(hanging, Shrinker.shrink(trials, trials.firstFailure(1).orElseThrow()).input());
    assertTrue(limits.get(1).compareTo(FULL) < 0);
  }

  @Test
  void twoRightNumbersOnOneLineAreStrayOutput() {
    assertEquals(Outcome.STRAY_OUTPUT, printing("2 15", "2\n15").outcome());
  }

  @Test
  void theEndOfALongOutputIsKeptAndMadeHarmless() {
    String output =
        IntStream.rangeClosed(1, 20).mapToObj(line -> line + "\n").collect(joining())
            + (char) 27
            + "x".repeat(200);
    List<String> tail = TextLayout.tail(output).lines().toList();
    assertEquals(List.of("...", "8"), tail.subList(0, 2));
    assertEquals("?" + "x".repeat(159) + "...", tail.get(14));
  }
}
