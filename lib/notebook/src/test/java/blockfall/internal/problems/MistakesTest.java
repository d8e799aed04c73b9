package blockfall.internal.problems;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.check.Check;
import blockfall.friends.Friends;
import blockfall.grid.Gravity;
import blockfall.input.Problem;
import blockfall.internal.problems.friends.FriendsMistake;
import blockfall.internal.problems.monomino.MonominoCatalogue;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.internal.problems.monomino.MonominoMistake;
import blockfall.internal.report.Report;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Run;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Mistake;
import blockfall.internal.search.Variant;
import blockfall.internal.task.Context;
import blockfall.internal.task.Screen;
import blockfall.monomino.Block;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tech.tablesaw.api.Table;

class MistakesTest {
  private static final List<Gravity> GRAVITIES = List.of(Gravity.LINES, Gravity.PIECES);

  private static Puzzle<List<Block>> shortGames(Gravity gravity) {
    Puzzle<List<Block>> full = Puzzle.monomino(gravity);
    return new Puzzle<>(new MonominoJudge(gravity, 150), full.rules(), full.catalogue());
  }

  private static <I> Report check(Puzzle<I> puzzle, Function<I, String> program) {
    return new SolutionCheck(1, 100, null, false, true)
        .method(
            Context.on(Screen.PLAIN),
            puzzle,
            (input, limit) -> {
              try {
                return new Run(new Ending.Finished(), program.apply(input), "");
              } catch (FaultyMonomino.Hang e) {
                return new Run(new Ending.TimedOut(limit, Ending.Fate.PROCESS_ENDED), "", "");
              } catch (IndexOutOfBoundsException e) {
                return new Run(new Ending.Threw(e), "", "");
              }
            });
  }

  private static void assertNamed(Mistake mistake, Report report) {
    assertEquals(Optional.of(mistake), report.mistake(), report::toString);
    assertContains(report, mistake.description(), mistake.lesson(), "the smallest failing input");
    assertTrue(Files.exists(Path.of("../../notebooks", mistake.lesson() + ".ipynb")));
  }

  private static Stream<Arguments> monominoMistakes() {
    return GRAVITIES.stream()
        .flatMap(
            gravity ->
                new MonominoCatalogue(gravity)
                    .variants().stream()
                        .map(Variant::mistake)
                        .distinct()
                        .map(mistake -> Arguments.of(gravity, mistake)));
  }

  @ParameterizedTest
  @MethodSource("monominoMistakes")
  void aProgramWithAMonominoMistakeIsToldSo(Gravity gravity, Mistake mistake) {
    assertNamed(
        mistake,
        check(shortGames(gravity), blocks -> new FaultyMonomino(gravity, mistake).answer(blocks)));
  }

  @ParameterizedTest
  @EnumSource
  void aProgramWithAFriendsMistakeIsToldSo(FriendsMistake mistake) {
    assertNamed(mistake, check(Puzzle.friends(), new FaultyFriends(mistake)::answer));
  }

  @Test
  void theSameProgramsPassWithNoMistake() {
    for (Gravity gravity : GRAVITIES) {
      assertContains(
          check(shortGames(gravity), blocks -> new FaultyMonomino(gravity, null).answer(blocks)),
          "No difference");
    }
    assertContains(check(Puzzle.friends(), new FaultyFriends(null)::answer), "No difference");
  }

  @Test
  void everyMistakeHasAVariant() {
    assertEquals(
        Set.of(MonominoMistake.values()),
        monominoMistakes().map(pair -> pair.get()[1]).collect(Collectors.toSet()));
  }

  private static Stream<Arguments> variants() {
    return Stream.of(Problem.values())
        .map(Puzzle::of)
        .flatMap(
            puzzle ->
                puzzle.catalogue().orElseThrow().variants().stream()
                    .map(variant -> Arguments.of(variant.mistake(), puzzle.judge(), variant)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("variants")
  <I> void everyVariantIsCaughtWhateverTheSeed(
      Mistake unusedName, Judge<I> judge, Variant<I> variant) {
    assertTrue(
        judge.chosen().stream()
            .anyMatch(input -> !variant.answer(input).equals(judge.answer(input))));
  }

  @Test
  void aKnownMistakeWithASecondFaultIsNotNamed() {
    Report report =
        check(
            Puzzle.friends(),
            board ->
                Integer.toString(
                    Friends.of(board).delete().removed() + (board.rows() > 20 ? 1 : 0)));
    assertEquals(Optional.empty(), report.mistake());
    assertContains(report, "The board, by the rules", "round 2");
  }

  @Test
  void theTableSaysWhichMistakesPassTheSamples() {
    Table table = Check.of(Problem.FRIENDS).knownMistakes();
    assertEquals(
        List.of(
            FriendsMistake.TOP_MATCH_STAYS.description(),
            FriendsMistake.LETTER_AS_EMPTY.description(),
            FriendsMistake.SIDES_SWAPPED.description()),
        table
            .where(table.booleanColumn("passes_samples").isTrue())
            .stringColumn("mistake")
            .asList());
  }
}
