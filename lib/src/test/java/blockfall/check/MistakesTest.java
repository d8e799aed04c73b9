package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.check.Verdict.Status;
import blockfall.friends.Friends;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.input.Input;
import blockfall.input.Problem;
import blockfall.internal.Seeded;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tech.tablesaw.api.Table;

class MistakesTest {
  private static Stream<Arguments> variants() {
    return Stream.of(new Games(Gravity.LINES, 150), new Games(Gravity.PIECES, 150), new Boards(12))
        .flatMap(
            puzzle ->
                puzzle.variants().stream()
                    .limit(puzzle instanceof Boards ? 12 : 99)
                    .map(variant -> Arguments.of(variant.mistake(), puzzle, variant)));
  }

  private static <I> Hunt<I> hunt(Puzzle<I> puzzle, Function<I, String> program) {
    return new Hunt<>(
        puzzle,
        (input, limit) -> {
          String answer = program.apply(input);
          return switch (answer) {
            case Variant.HANGS -> new Attempt(Status.TIME_OUT, "", List.of());
            case Variant.ANYTHING -> new Attempt(Status.CRASH, "", List.of());
            default -> Attempt.printed(answer, puzzle.answer(input), List.of());
          };
        },
        input -> Duration.ofSeconds(1),
        1);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("variants")
  <I> void eachIsCaughtByAChosenInputShrunkAndNamed(
      Mistake mistake, Puzzle<I> puzzle, Variant<I> variant) {
    Hunt<I> hunt = hunt(puzzle, variant::answer);
    Hunt.Failure<I> failure = hunt.shrink(hunt.search(1, puzzle.chosen().size()).orElseThrow());
    assertTrue(failure.smallest());
    for (Supplier<I> smaller : puzzle.smaller(failure.input())) {
      assertNotEquals(failure.attempt().status(), hunt.seen().get(smaller.get()).status());
    }
    Verdict verdict = Explanation.of(puzzle, hunt, failure, 1);
    assertEquals(Optional.of(mistake.description()), verdict.mistake());
    assertContains(verdict, mistake.lesson());
    assertTrue(Files.exists(Path.of("../notebooks", mistake.lesson() + ".ipynb")));
  }

  @Test
  void aKnownMistakeWithASecondFaultIsNotNamed() {
    Boards puzzle = new Boards(30);
    Hunt<Grid> hunt =
        hunt(
            puzzle,
            board ->
                Integer.toString(
                    Friends.of(board).delete().removed() + (board.rows() > 20 ? 1 : 0)));
    Verdict verdict =
        Explanation.of(puzzle, hunt, hunt.shrink(hunt.search(1, 50).orElseThrow()), 1);
    assertEquals(Optional.empty(), verdict.mistake());
    assertContains(verdict, "No known mistake fits", "By the end of round 2, 8 tiles are gone");
  }

  @Test
  void generatedInputsAreLegalAndTheUnchangedVariantIsRight() {
    for (Puzzle<?> puzzle :
        List.of(new Games(Gravity.LINES, 200), new Games(Gravity.PIECES, 200), new Boards(30))) {
      checkInputs(puzzle);
    }
  }

  private static <I> void checkInputs(Puzzle<I> puzzle) {
    List<I> chosen = puzzle.chosen();
    for (int number = 0; number < 120; number++) {
      I input = Hunt.input(puzzle, chosen, 1, number, 120);
      assertEquals(puzzle.answer(input), puzzle.rightRun(input).answer());
      Stream.concat(
              Stream.of(input, puzzle.near(input, new Seeded(1, number))),
              puzzle.smaller(input).stream().limit(30).map(Supplier::get))
          .forEach(
              legal -> {
                if (legal instanceof Grid grid) {
                  assertEquals(grid, Input.friends(puzzle.text(legal)).grid());
                  assertTrue(
                      Math.min(grid.rows(), grid.columns()) >= 2
                          && Math.max(grid.rows(), grid.columns()) <= 30);
                } else {
                  assertEquals(legal, Input.blocks(puzzle.text(legal)));
                }
              });
    }
  }

  @Test
  void randomInputsReachTheJudgesLimits() {
    Boards boards = new Boards(30);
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
    assertEquals(
        10_000, new Games(Gravity.LINES, Games.LONGEST).random(new Seeded(1, 0), 1).size());
  }

  @Test
  void theTableSaysWhichMistakesPassTheSamples() {
    Table table = Check.of(Problem.FRIENDS).knownMistakes();
    assertEquals(
        List.of(Mistake.LETTER_AS_EMPTY.description(), Mistake.SIDES_SWAPPED.description()),
        table
            .where(table.booleanColumn("passes_samples").isTrue())
            .stringColumn("mistake")
            .asList());
  }
}
