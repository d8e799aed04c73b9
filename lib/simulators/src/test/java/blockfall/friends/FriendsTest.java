package blockfall.friends;

import static blockfall.Fixtures.assertRefused;
import static blockfall.Fixtures.grid;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import blockfall.Fixtures;
import blockfall.PlainArrays;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.input.Samples;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FriendsTest {
  @Provide
  Arbitrary<Friends> boards() {
    return Fixtures.boards();
  }

  @ParameterizedTest
  @CsvSource({"1,6,14", "2,11,15"})
  void officialSamples(int number, int firstRound, int removed) {
    assertEquals(firstRound, Samples.friends(number).match().size());
    Friends end = Samples.friends(number).play();
    assertEquals(List.of(removed, 2), List.of(end.removed(), end.rounds()));
  }

  @Test
  void overlappingSquaresVanishTogether() {
    Friends deleted = Friends.of(grid("AAB AAA CAA")).delete();
    assertEquals(grid("..B ... C.."), deleted.grid());
    assertEquals(7, deleted.removed());
    assertEquals(grid("... ... C.B"), deleted.gravity().grid());
  }

  @Test
  void emptyCellsNeverMatchWhateverTheRuleSays() {
    Friends game = Friends.of(grid(".. .. AB"));
    assertEquals(game, game.play());
    assertEquals(
        1, game.withMatchRule(grid -> Set.of(new Cell(0, 0), new Cell(2, 0))).play().removed());
  }

  @Test
  void puyoPuyosSampleTakesThreeRounds() {
    Friends sample = Friends.of(grid("...... ".repeat(8) + ".Y.... .YG... RRYG.. RRYGG."));
    assertEquals(3, sample.withMatchRule(MatchRule.groups(4)).play().rounds());
    assertEquals(
        5, Friends.of(grid("ABA AAA CBB")).withMatchRule(MatchRule.groups(5)).delete().removed());
  }

  @Test
  void gamesDifferByBoardTallyAndRules() {
    Friends game = Friends.parse("AB\nremoved 4, rounds 1");
    Stream.of(
            Friends.parse("BA\nremoved 4, rounds 1"),
            Friends.parse("AB\nremoved 5, rounds 1"),
            Friends.parse("AB\nremoved 4, rounds 2"),
            game.withGravity(Gravity.LINES),
            game.withMatchRule(MatchRule.groups(4)))
        .forEach(other -> assertNotEquals(game, other));
  }

  @Test
  void gravityCanBeChanged() {
    assertEquals(
        4, Friends.of(grid("BBC AAD AAE BBF")).withGravity(Gravity.LINES).play().removed());
  }

  @Test
  void aTraceTellsEachRound() {
    Trace<Friends> trace = Samples.friends(2).trace();
    assertEquals(
        "Round 2: 4 tiles match\n4 tiles vanish: +4\n1 tile falls", trace.turns(2, 2).toString());
    assertEquals(List.of(0, 11, 11, 11, 15, 15), trace.steps().stream().map(Step::score).toList());
    assertEquals(3, trace.turns(1, 1).steps().size());
    assertEquals(2, Friends.of(grid("AA AA")).trace().steps().size());
  }

  @Test
  void nonsenseIsRefused() {
    assertRefused(() -> Friends.parse("AB\nC1"), "Row 1, column 1", "\"1\"");
    assertRefused(() -> Friends.parse("Ab"), "\"b\"");
    assertRefused(() -> Friends.of(Grid.empty(201, 200)).trace(), "play() takes any size");
  }

  @Property(seed = "1")
  void theRulesAndThePlainSolutionAgree(@ForAll("boards") Friends start) {
    Friends end = start.play();
    Grid grid = start.grid();
    assertEquals(PlainArrays.friends(grid.toChars(), grid.rows(), grid.columns()), end.removed());
    assertEquals(start.tiles(), end.tiles() + end.removed());
    assertEquals(end, start.trace().end());
    assertEquals(end, Friends.parse(end.toString()));
  }
}
