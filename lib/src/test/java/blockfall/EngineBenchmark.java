package blockfall;

import blockfall.experiment.RandomBoards;
import blockfall.experiment.RandomGames;
import blockfall.internal.Seeded;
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
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class EngineBenchmark {
  private static final int BLOCKS = 10_000;

  @Benchmark
  @OperationsPerInvocation(5000 * BLOCKS)
  public Table monominoLibrary() {
    return RandomGames.seeded(1).withBlocks(BLOCKS).withThreads(1).summary(5000);
  }

  @Benchmark
  @OperationsPerInvocation(20 * BLOCKS)
  public Table monominoSixWide() {
    return RandomGames.seeded(1).withBlocks(BLOCKS).withWidth(6).withThreads(1).summary(20);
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
    return RandomBoards.seeded(1).withThreads(1).summary(200_000);
  }

  @Benchmark
  @OperationsPerInvocation(20_000)
  public Table friendsFiveLetters() {
    return RandomBoards.seeded(1).withKinds(5).withThreads(1).summary(20_000);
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
