package blockfall.check;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.check.Verdict.Status;
import blockfall.friends.Friends;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The checker claims no more than it has seen. */
class EvidenceTest {
  private static final Boards BOARDS = new Boards(12);

  private static Attempt oneRound(Grid board) {
    return Attempt.compared(
        Integer.toString(Friends.of(board).delete().removed()), BOARDS.answer(board), List.of());
  }

  @Test
  void oneEarlierAnswerThatDisagreesRulesAMistakeOut() {
    Grid odd = Grid.parse("QRS\nTUV");
    Hunt<Grid> hunt =
        new Hunt<>(
            BOARDS,
            (board, limit) ->
                board.equals(odd) ? Attempt.compared("7", "0", List.of()) : oneRound(board),
            board -> Duration.ofSeconds(1),
            1);
    Grid failing = hunt.search(1, 1).orElseThrow().input();
    assertEquals(
        Optional.of(Mistake.ONE_ROUND),
        Diagnosis.of(BOARDS, hunt, failing, 1).map(Variant::mistake));
    assertFalse(hunt.confirm(List.of(odd), board -> false, (board, attempt) -> attempt.passed()));
    assertEquals(Optional.empty(), Diagnosis.of(BOARDS, hunt, failing, 1));
  }

  @Test
  void aSlowAnswerIsNotShrunkIntoAHang() {
    Duration full = Duration.ofSeconds(5);
    Grid hanging = BOARDS.samples().get(0);
    List<Duration> limits = new ArrayList<>();
    Hunt<Grid> hunt =
        new Hunt<>(
            BOARDS,
            (board, limit) -> {
              limits.add(limit);
              return new Attempt(
                  board.equals(hanging) || !limit.equals(full) ? Status.TIME_OUT : Status.PASSED,
                  "",
                  List.of());
            },
            board -> full,
            1);
    assertEquals(hanging, hunt.shrink(hunt.search(1, 1).orElseThrow()).input());
    assertTrue(limits.get(1).compareTo(full) < 0);
  }

  @Test
  void theLastRandomInputIsTheLargest() {
    Games games = new Games(Gravity.LINES, Games.LONGEST);
    assertEquals(10_000, Hunt.input(games, games.chosen(), 1, 199, 200).size());
    assertTrue(Hunt.input(games, games.chosen(), 1, games.chosen().size(), 200).size() < 10);
  }

  @Test
  void theEndOfALongOutputIsKeptAndMadeHarmless() {
    String output =
        IntStream.rangeClosed(1, 20).mapToObj(line -> line + "\n").collect(joining())
            + (char) 27
            + "x".repeat(200);
    List<String> tail = Attempt.tail(output).lines().toList();
    assertEquals(List.of("...", "8"), tail.subList(0, 2));
    assertEquals("?" + "x".repeat(159) + "...", tail.get(14));
  }
}
