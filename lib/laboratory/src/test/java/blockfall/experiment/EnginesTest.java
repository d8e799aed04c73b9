package blockfall.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.friends.Friends;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.internal.task.Seeded;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

/** Whichever engine is chosen, a game is what the readable rules make of its blocks or letters. */
class EnginesTest {
  /** It looks at the board and tosses coins, and fills many lines. */
  private static final Strategy OWN =
      (board, type, random) ->
          (random.nextInt(4) == 0 ? Strategy.RANDOM : Strategy.GREEDY).column(board, type, random);

  private static final List<Strategy> STRATEGIES =
      List.of(Strategy.RANDOM, Strategy.RANDOM, Strategy.GREEDY, OWN);

  @Property(seed = "1", tries = 300)
  void monominoAgreesWithTheRules(
      @ForAll long seed, @ForAll Gravity gravity, @ForAll @IntRange(max = 3) int strategy) {
    RandomGenerator random = new Seeded(seed, 0);
    int light = random.nextInt(2, 5);
    Board empty = Board.empty(random.nextInt(2, 9), light + random.nextInt(1, 12), light);
    RandomGames games =
        RandomGames.seeded(seed)
            .withBlocks(random.nextInt(1, 600))
            .withMix(random.nextInt(3), random.nextInt(1, 4), random.nextInt(3));
    assertPlaysByTheRules(games, empty, gravity, STRATEGIES.get(strategy), 2);
  }

  @ParameterizedTest
  @CsvSource({
    "100, 100, 2, PIECES, 0",
    "100, 100, 99, LINES, 0",
    "2, 100, 2, PIECES, 0",
    "3, 100, 2, TILES, 0",
    "65, 5, 2, PIECES, 2",
    "10, 22, 2, LINES, 2"
  })
  void monominoAtTheLimits(int width, int depth, int light, Gravity gravity, int strategy) {
    RandomGames games = RandomGames.seeded(1).withBlocks(900).withMix(999, 1000, 998);
    assertPlaysByTheRules(
        games, Board.empty(width, depth, light), gravity, STRATEGIES.get(strategy), 1);
  }

  /** A long run is played from a table, or has its boards looked up in one. */
  @Property(seed = "1", tries = 24)
  void longRunsAgreeWithTheRules(
      @ForAll long seed, @ForAll Gravity gravity, @ForAll @IntRange(max = 3) int strategy) {
    RandomGenerator random = new Seeded(seed, 0);
    Strategy byTiles = (board, type, coins) -> board.tiles() % (board.width() - 1);
    Strategy tossing = (board, type, coins) -> coins.nextInt(1 + byTiles.column(board, 1, coins));
    RandomGames games =
        RandomGames.seeded(seed).withBlocks(random.nextInt(200, 300)).withMix(2, strategy, 1);
    assertPlaysByTheRules(
        games,
        Board.empty(random.nextInt(2, 4), 5, 2),
        gravity,
        List.of(Strategy.RANDOM, Strategy.GREEDY, byTiles, tossing).get(strategy),
        strategy < 2 ? 3001 : 1501);
  }

  @Property(seed = "1", tries = 400)
  void friendsAgreesWithTheRules(
      @ForAll long seed, @ForAll Gravity gravity, @ForAll @IntRange(max = 3) int rule) {
    RandomGenerator random = new Seeded(seed, 0);
    MatchRule everyLowA =
        grid ->
            grid.cells().stream()
                .filter(cell -> cell.row() == grid.rows() - 1 && grid.at(cell.row(), 0) == 'A')
                .collect(Collectors.toSet());
    int rows = random.nextInt(1, random.nextInt(4) == 0 ? 200 : 41);
    MatchRule groups = MatchRule.groups(random.nextInt(1, 9));
    assertPlaysByTheRules(
        RandomBoards.seeded(seed)
            .withSize(rows, random.nextInt(1, rows > 40 || random.nextBoolean() ? 7 : 30))
            .withKinds(random.nextInt(1, random.nextInt(5) == 0 ? 27 : 7))
            .withGravity(gravity)
            .withMatchRule(List.of(MatchRule.SQUARES, groups, groups, everyLowA).get(rule)));
  }

  @ParameterizedTest
  @CsvSource({
    "31,64,1",
    "31,64,2",
    "32,64,2",
    "31,65,2",
    "8,9,1",
    "64,3,2",
    "130,70,3",
    "30,30,4",
    "128,5,1",
    "192,9,5",
    "63,70,6"
  })
  void friendsAtTheEdgeOfAWord(int rows, int columns, int kinds) {
    RandomBoards boards = RandomBoards.seeded(1).withSize(rows, columns).withKinds(kinds);
    assertPlaysByTheRules(boards);
    assertPlaysByTheRules(boards.withMatchRule(MatchRule.groups(5)));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 7, 26})
  void everyLetterIsAsLikely(int kinds) {
    RandomBoards boards = RandomBoards.seeded(1).withSize(200, 200).withKinds(kinds);
    int[] counts = new int[kinds];
    for (int game = 0; game < 10; game++) {
      String letters = boards.withMatchRule(grid -> Set.of()).replay(game).start().toString();
      letters.chars().filter(Character::isLetter).forEach(letter -> counts[letter - 'A']++);
    }
    for (int count : counts) {
      assertEquals(4e5 / kinds, count, 4 * Math.sqrt(4e5 / kinds));
    }
  }

  /** Checks the last game of a run, turn by turn, and the strategy's every choice. */
  private static void assertPlaysByTheRules(
      RandomGames base, Board empty, Gravity gravity, Strategy strategy, int count) {
    RandomGames games =
        base.withDepth(100)
            .withLightDepth(empty.lightDepth())
            .withDepth(empty.depth())
            .withWidth(empty.width())
            .withGravity(gravity)
            .withStrategy(strategy)
            .withThreads(1);
    int game = count - 1;
    Table history = games.history(game);
    RandomGenerator coins = new Seeded(games.seed, -1L - game);
    Board[] boards = {empty.withGravity(gravity), empty.withGravity(gravity)};
    int[] scores = new int[2];
    int lines = 0;
    int tiles = 0;
    for (int turn = 0; turn < history.rowCount(); turn++) {
      List<Integer> row = row(history, turn);
      Block block = new Block(row.get(1), row.get(2), row.get(3));
      int[] amounts = new int[3];
      for (int side = 1; side >= 0; side--) {
        Block seen = side == 0 ? block : block.transposed();
        if (!strategy.equals(Strategy.RANDOM)) {
          assertEquals(strategy.column(boards[side], seen.type(), coins), seen.column());
        }
        Turn played = boards[side].turn(seen);
        boards[side] = played.after().simplified();
        scores[side] += played.points();
        amounts[0] += played.points();
        amounts[1] += played.droppedLines();
        amounts[2] += played.droppedTiles();
      }
      lines += amounts[1];
      tiles += amounts[2];
      int left = boards[0].tiles() + boards[1].tiles();
      assertEquals(
          List.of(amounts[0], amounts[1], amounts[2], scores[0] + scores[1], left),
          row.subList(4, 9));
    }
    int green = boards[0].tiles();
    int blue = boards[1].tiles();
    int score = scores[0] + scores[1];
    assertEquals(
        List.of(game, score, green + blue, scores[0], scores[1], green, blue, lines, tiles),
        row(games.run(count), game));
  }

  /** Checks a game that follows others on the same arrays. */
  private static void assertPlaysByTheRules(RandomBoards boards) {
    Friends start = boards.replay(3).start();
    List<Integer> points = new ArrayList<>();
    Friends end = start;
    while (!end.isOver()) {
      points.add(end.match().size());
      end = end.playRound();
    }
    assertEquals(
        List.of(3, end.removed(), end.rounds(), start.match().size(), end.tiles()),
        row(boards.withThreads(1).run(4), 3));
    assertEquals(points, boards.history(3).intColumn("points").asList());
  }

  private static List<Integer> row(Table table, int row) {
    return IntStream.range(0, table.columnCount())
        .mapToObj(i -> table.intColumn(i).get(row))
        .toList();
  }
}
