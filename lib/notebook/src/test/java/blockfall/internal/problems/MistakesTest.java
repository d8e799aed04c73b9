package blockfall.internal.problems;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.check.Check;
import blockfall.friends.Friends;
import blockfall.grid.Gravity;
import blockfall.input.Problem;
import blockfall.internal.checking.SolutionCheck;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.internal.report.Report;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.Table;

class MistakesTest {
  private static final FriendsJudge FRIENDS = new FriendsJudge(30);

  private static <I> Report check(Judge<I> judge, Function<I, String> program) {
    BiFunction<I, Duration, Run> run =
        (input, limit) -> {
          try {
            return new Run(new Ending.Exited(0), program.apply(input), "");
          } catch (FaultyMonomino.Hang e) {
            return new Run(new Ending.TimedOut(limit), "", "");
          } catch (IndexOutOfBoundsException e) {
            return new Run(new Ending.Threw(e), "", "");
          }
        };
    return new SolutionCheck(1, 100, null, false, true).method(judge, run);
  }

  private static <I> void assertAllNamed(Judge<I> judge, BiFunction<String, I, String> program) {
    assertContains(check(judge, input -> program.apply("", input)), "No difference");
    for (Mistake<I> mistake : judge.mistakes()) {
      Report report = check(judge, input -> program.apply(mistake.description(), input));
      assertEquals(Optional.of(mistake.description()), report.mistake, report::toString);
      assertContains(report, mistake.description(), mistake.lesson(), "the smallest failing input");
      assertTrue(Files.exists(Path.of("../../notebooks", mistake.lesson() + ".ipynb")));
      for (Function<I, String> reading : mistake.readings()) {
        assertTrue(
            judge.chosen().stream().anyMatch(in -> !reading.apply(in).equals(judge.answer(in))),
            "caught whatever the seed: " + mistake.description());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"LINES, 13", "PIECES, 12"})
  void aProgramWithAMonominoMistakeIsToldSo(Gravity gravity, int mistakes) {
    MonominoJudge games = new MonominoJudge(gravity, 150);
    assertEquals(mistakes, games.mistakes().size());
    assertAllNamed(games, (fault, blocks) -> new FaultyMonomino(gravity, fault).answer(blocks));
  }

  @Test
  void aProgramWithAFriendsMistakeIsToldSo() {
    assertAllNamed(FRIENDS, (fault, board) -> new FaultyFriends(fault).answer(board));
  }

  @Test
  void aKnownMistakeWithASecondFaultIsNotNamed() {
    Report report =
        check(FRIENDS, in -> "" + (Friends.of(in).delete().removed() + (in.rows() > 20 ? 1 : 0)));
    assertEquals(Optional.empty(), report.mistake);
    assertContains(report, "The board, by the rules", "round 2");
  }

  @Test
  void theTableSaysWhichMistakesPassTheSamples() {
    Table table = Check.of(Problem.FRIENDS).knownMistakes();
    Table passing = table.where(table.booleanColumn("passes_samples").isTrue());
    assertEquals(3, passing.rowCount());
    assertContains(passing.stringColumn(0).asList(), "never emptied", "real letter", "swapped");
  }
}
