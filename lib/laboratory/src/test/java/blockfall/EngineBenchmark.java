package blockfall;

import blockfall.experiment.RandomBoards;
import blockfall.experiment.RandomGames;
import blockfall.experiment.Strategy;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.internal.task.Seeded;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;
import tech.tablesaw.api.Table;

/** Nanoseconds a block or a board, on one thread, with the random generation included. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 600, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class EngineBenchmark {
  private static final int BLOCKS = 10_000;

  private static final RandomGames GAMES = RandomGames.seeded(1).withBlocks(BLOCKS).withThreads(1);
  private static final RandomBoards BOARDS = RandomBoards.seeded(1).withThreads(1);

  @Benchmark
  @OperationsPerInvocation(5000 * BLOCKS)
  public Table monominoLibrary() {
    return GAMES.summary(5000);
  }

  @Benchmark
  @OperationsPerInvocation(2000 * BLOCKS)
  public Table monominoFallingPieces() {
    return GAMES.withGravity(Gravity.PIECES).summary(2000);
  }

  @Benchmark
  @OperationsPerInvocation(500 * BLOCKS)
  public Table monominoSixWide() {
    return GAMES.withWidth(6).summary(500);
  }

  @Benchmark
  @OperationsPerInvocation(500 * BLOCKS)
  public Table monominoSixWidePieces() {
    return GAMES.withWidth(6).withGravity(Gravity.PIECES).summary(500);
  }

  @Benchmark
  @OperationsPerInvocation(500 * BLOCKS)
  public Table monominoTenBy22() {
    return GAMES.withWidth(10).withDepth(22).summary(500);
  }

  @Benchmark
  @OperationsPerInvocation(100 * BLOCKS)
  public Table monominoTwoBy30() {
    return GAMES.withWidth(2).withDepth(30).summary(100);
  }

  @Benchmark
  @OperationsPerInvocation(50 * BLOCKS)
  public Table monominoSixWideGreedy() {
    return GAMES.withWidth(6).withStrategy(Strategy.GREEDY).summary(50);
  }

  @Benchmark
  @OperationsPerInvocation(25 * BLOCKS)
  public Table monominoSixWideOwnStrategy() {
    return GAMES.withWidth(6).withStrategy((board, type, random) -> random.nextInt(5)).summary(25);
  }

  @Benchmark
  @OperationsPerInvocation(100 * BLOCKS)
  public Table monominoFurtherMeasure() {
    return GAMES.withMeasure("turns", Table::rowCount).summary(100);
  }

  @Benchmark
  @OperationsPerInvocation(100 * BLOCKS)
  public int monominoPlainArrays() {
    RandomGenerator random = new Seeded(1, 0);
    int[][] green = new int[6][4];
    int[][] blue = new int[6][4];
    int score = 0;
    for (int i = 0; i < 100 * BLOCKS; i++) {
      int type = 1 + random.nextInt(3);
      score += PlainArrays.turn(green, type, random.nextInt(type == 2 ? 3 : 4));
      score += PlainArrays.turn(blue, type == 1 ? 1 : 5 - type, random.nextInt(type == 3 ? 3 : 4));
    }
    return score;
  }

  @Benchmark
  @OperationsPerInvocation(200_000)
  public Table friendsLibrary() {
    return BOARDS.summary(200_000);
  }

  @Benchmark
  @OperationsPerInvocation(50_000)
  public Table friendsSixLetters() {
    return BOARDS.withKinds(6).summary(50_000);
  }

  @Benchmark
  @OperationsPerInvocation(50_000)
  public Table friendsAllLetters() {
    return BOARDS.withKinds(26).summary(50_000);
  }

  @Benchmark
  @OperationsPerInvocation(20_000)
  public Table friendsSixtyBySixty() {
    return BOARDS.withSize(60, 60).summary(20_000);
  }

  @Benchmark
  @OperationsPerInvocation(10_000)
  public Table friendsGroupsOfFour() {
    return BOARDS.withMatchRule(MatchRule.groups(4)).summary(10_000);
  }

  @Benchmark
  @OperationsPerInvocation(5000)
  public Table friendsGroupsOfSix() {
    return BOARDS.withMatchRule(MatchRule.groups(6)).summary(5000);
  }

  @Benchmark
  @OperationsPerInvocation(5000)
  public Table friendsOwnRule() {
    return BOARDS.withMatchRule(grid -> MatchRule.SQUARES.match(grid)).summary(5000);
  }

  @Benchmark
  @OperationsPerInvocation(5000)
  public int friendsPlainArrays() {
    RandomGenerator random = new Seeded(1, 0);
    char[][] board = new char[30][30];
    int removed = 0;
    for (int i = 0; i < 5000; i++) {
      for (char[] row : board) {
        for (int column = 0; column < 30; column++) {
          row[column] = (char) ('A' + random.nextInt(4));
        }
      }
      removed += PlainArrays.friends(board, 30, 30);
    }
    return removed;
  }
}
