package blockfall.internal.problems;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.friends.Friends;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.input.Input;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.problems.friends.StepwiseFriends;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.internal.problems.monomino.StepwiseMonomino;
import blockfall.internal.task.Seeded;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CasesTest {
  @Test
  void generatedInputsAreLegalAndTheStepwiseGamesAreRight() {
    for (Gravity gravity : List.of(Gravity.LINES, Gravity.PIECES)) {
      checkInputs(new MonominoJudge(gravity, 200), in -> new StepwiseMonomino(gravity).play(in));
    }
    checkInputs(new FriendsJudge(30), in -> new StepwiseFriends().play(in));
  }

  private static <I> void checkInputs(Judge<I> judge, Function<I, String> stepwise) {
    List<I> chosen = judge.chosen();
    for (int number = 0; number < 120; number++) {
      I input = judge.numbered(chosen, 1, number, 120);
      assertEquals(judge.answer(input), stepwise.apply(input));
      Stream.concat(
              Stream.of(input, judge.near(input, new Seeded(1, number))),
              judge.smaller(input).stream().limit(30).map(Supplier::get))
          .forEach(
              legal -> {
                if (legal instanceof Grid grid) {
                  assertEquals(grid, Input.friends(judge.text(legal)).grid());
                  assertTrue(
                      Math.min(grid.rows(), grid.columns()) >= 2
                          && Math.max(grid.rows(), grid.columns()) <= 30);
                } else {
                  assertEquals(legal, Input.blocks(judge.text(legal)));
                }
              });
    }
  }

  @Test
  void randomBoardsReachTheJudgesLimits() {
    FriendsJudge boards = new FriendsJudge(30);
    List<Grid> grids =
        IntStream.rangeClosed(1, 170)
            .mapToObj(i -> boards.random(new Seeded(1, i), i / 170.0))
            .toList();
    assertTrue(grids.stream().anyMatch(grid -> grid.rows() == 30 && grid.columns() == 30));
    assertTrue(grids.stream().anyMatch(grid -> grid.rows() > 4 * grid.columns()));
    assertTrue(grids.stream().anyMatch(grid -> grid.columns() > 4 * grid.rows()));
    assertTrue(grids.stream().anyMatch(grid -> Friends.of(grid).play().rounds() > 50));
    assertTrue(boards.chosen().stream().anyMatch(grid -> Friends.of(grid).play().rounds() > 50));
    assertEquals(
        26,
        grids.stream()
            .flatMapToInt(grid -> grid.toString().chars())
            .filter(Character::isLetter)
            .distinct()
            .count());
  }

  @Test
  void theLastRandomGameIsTheLongest() {
    MonominoJudge games = new MonominoJudge(Gravity.LINES, MonominoJudge.LONGEST);
    assertEquals(10_000, games.numbered(games.chosen(), 1, 199, 200).size());
    assertTrue(games.numbered(games.chosen(), 1, games.chosen().size(), 200).size() < 10);
  }
}
