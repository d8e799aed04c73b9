package blockfall.experiment;

import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.internal.task.Seeded;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.Table;

class ExactTest {
  private static final RandomGames GAMES = RandomGames.seeded(1);
  private static final double DIGITS = 1e-10;

  @ParameterizedTest
  @CsvSource({"2, 0.049382716049", "3, 0.187928669410", "100, 21.241649125363"})
  void expectedScore(int blocks, double score) {
    assertEquals(score, GAMES.withBlocks(blocks).exact().expectedScore(), DIGITS);
  }

  @Test
  void theLongRun() {
    ExactGames exact = GAMES.withBlocks(100_000_000).exact();
    assertEquals(8951, exact.states());
    assertEquals(0.217028059444, exact.scorePerBlock(), DIGITS);
    assertEquals(14.463415558425, exact.longRunTiles(), DIGITS);
    assertEquals(1.097544895423, exact.droppedLinesPerBlock(), DIGITS);
    assertEquals(14.463415558425, exact.expectedTiles(), DIGITS);
    assertEquals(0.217028059444, exact.expectedScore() / 1e8, 1e-8);
  }

  @Test
  void perfectPlay() {
    RandomGames perfect = GAMES.withStrategy(Strategy.PERFECT);
    assertEquals(5.0 / 6, perfect.exact().scorePerBlock(), DIGITS);
    assertEquals(0, perfect.run(1000).intColumn("dropped_tiles").max());
    assertEquals(7.110569188301, GAMES.withBlocks(10).exact().bestExpectedScore(), DIGITS);
    assertEquals(790, GAMES.exact().safeStates());
    assertTrue(
        perfect.exact().expectedScore()
            > GAMES.withStrategy(Strategy.GREEDY).exact().expectedScore());
    assertEquals(
        2, Strategy.PERFECT.column(Board.empty().move(new Block(2, 0, 0)), 2, new Seeded(1, 0)));
  }

  @Test
  void anUnevenMixAgreesWithSampling() {
    for (Strategy strategy : List.of(Strategy.RANDOM, Strategy.PERFECT)) {
      RandomGames games = GAMES.withWidth(3).withMix(1, 5, 0).withBlocks(20).withStrategy(strategy);
      Table summary = games.summary(50_000);
      assertEquals(summary.doubleColumn("mean").get(0), games.exact().expectedScore(), 0.05);
      assertEquals(summary.doubleColumn("mean").get(1), games.exact().expectedTiles(), 0.05);
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 2, 894, 512", "4, 2, 261408, 65536", "3, 3, 10995, 19683"})
  void everySmallFriendsBoard(int side, int kinds, double removed, long boards) {
    ExactBoards exact = RandomBoards.seeded(1).withSize(side, side).withKinds(kinds).exact();
    assertEquals(boards, exact.boards());
    assertEquals(removed / (double) boards, exact.expectedRemoved(), DIGITS);
  }

  @Test
  void whatCannotBeSolvedIsRefused() {
    assertRefused(() -> GAMES.withWidth(8).exact(), "too many states", "8 wide");
    assertRefused(
        () -> GAMES.withStrategy((board, type, random) -> random.nextInt(3)).exact(),
        "random argument");
    assertRefused(() -> RandomBoards.seeded(1).exact(), "4^900");
  }
}
