package blockfall.experiment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.friends.Friends;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.internal.Seeded;
import blockfall.monomino.Monomino;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnginesTest {
  private static final List<Strategy> STRATEGIES =
      List.of(Strategy.RANDOM, Strategy.RANDOM, Strategy.GREEDY, Strategy.PERFECT);

  @Property(seed = "1", tries = 40)
  void theTableAgreesWithTheRules(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 300) int blocks,
      @ForAll @IntRange(min = 2, max = 3) int width,
      @ForAll Gravity gravity,
      @ForAll @IntRange(max = 3) int strategy,
      @ForAll @IntRange(max = 20) int flats) {
    RandomGames games =
        RandomGames.seeded(seed)
            .withBlocks(blocks)
            .withWidth(width)
            .withDepth(5)
            .withGravity(gravity)
            .withMix(2, flats, 1)
            .withStrategy(STRATEGIES.get(strategy));
    assertArrayEquals(
        games.readableEngine().play(3, 6), games.tableEngine().orElseThrow().play(3, 6));
  }

  @Property(seed = "1", tries = 30)
  void theJudgesTableAgreesWithAReplay(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 400) int blocks) {
    RandomGames games = RandomGames.seeded(seed).withBlocks(blocks);
    int[] values = games.tableEngine().orElseThrow().play(5, 1);
    Monomino end = games.replay(5).end();
    assertArrayEquals(games.readableEngine().play(5, 1), values);
    assertEquals(
        List.of(end.score(), end.tiles(), end.green().tiles()),
        List.of(values[0], values[1], values[4]));
  }

  @Property(seed = "1", tries = 200)
  void friendsEnginesAgreeWithAReplay(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 34) int rows,
      @ForAll @IntRange(min = 1, max = 66) int columns,
      @ForAll @IntRange(min = 1, max = 5) int kinds) {
    RandomBoards boards = RandomBoards.seeded(seed).withSize(rows, columns).withKinds(kinds);
    int[] values = boards.engine(2).play(0, 2);
    Friends start = boards.replay(1).start();
    Friends end = start.play();
    assertArrayEquals(
        new int[] {end.removed(), end.rounds(), start.match().size(), end.tiles()},
        Arrays.copyOfRange(values, 4, 8));
  }

  @ParameterizedTest
  @CsvSource({"31,64,1", "31,64,2", "32,64,2", "31,65,2"})
  void friendsAtTheEdgeOfAWord(int rows, int columns, int kinds) {
    friendsEnginesAgreeWithAReplay(1, rows, columns, kinds);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 7, 26})
  void everyLetterIsAsLikely(int kinds) {
    int[] counts = new int[kinds];
    for (byte[] column : Letters.columns(new Seeded(1, 0), 1000, 1000, kinds)) {
      for (byte letter : column) {
        counts[letter]++;
      }
    }
    Arrays.stream(counts)
        .forEach(count -> assertEquals(1e6 / kinds, count, 4 * Math.sqrt(1e6 / kinds)));
  }

  @Test
  void whatNoFastEngineCoversFallsBack() {
    RandomGames coins =
        RandomGames.seeded(1).withStrategy((board, type, random) -> random.nextInt(3));
    assertTrue(coins.tableEngine().isEmpty());
    assertEquals(coins.replay(599).end().score(), coins.run(600).intColumn("score").get(599));
    RandomBoards puyo = RandomBoards.seeded(1).withSize(12, 6).withMatchRule(MatchRule.groups(4));
    assertEquals(puyo.replay(9).end().removed(), puyo.run(10).intColumn("removed").get(9));
  }
}
