package blockfall.experiment;

import blockfall.internal.Cascade;
import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.InOrder;
import blockfall.internal.task.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Exact expectations for Friends 4 Block, found by playing every possible board once.
 *
 * <pre>{@code
 * ExactBoards exact = RandomBoards.seeded(1).withSize(4, 4).withKinds(2).exact();
 * exact.boards();          // 65,536
 * exact.expectedRemoved(); // what run(n)'s mean approaches
 * }</pre>
 */
public final class ExactBoards {
  private static final int BATCH = 4096;

  private final int boards;
  private final long removed;

  ExactBoards(
      int rows,
      int columns,
      int kinds,
      Context context,
      int mostBoards,
      Function<byte[][], Cascade.Result> play) {
    double count = Math.pow(kinds, (double) rows * columns);
    if (count > mostBoards) {
      throw new IllegalArgumentException(
          Words.format(
              "There are %d^%d boards of %d by %d, too many to play them all. Expected at most %,d."
                  + " Estimate with run() or summary().",
              kinds, rows * columns, rows, columns, mostBoards));
    }
    int all = (int) count;
    int batches = (all - 1) / BATCH + 1;
    List<Long> parts = new ArrayList<>();
    try (Progress progress = context.progress("Playing all " + Words.count(all, "board"))) {
      InOrder.run(
          context,
          batches,
          4 * context.threads(),
          batch -> {
            long sum = 0;
            for (int number = batch * BATCH;
                number < Math.min(all, (batch + 1) * BATCH);
                number++) {
              sum += play.apply(board(number, rows, columns, kinds)).removed();
            }
            return sum;
          },
          part -> {
            progress.at(parts.size(), batches);
            return parts.add(part);
          });
    }
    boards = all;
    removed = parts.stream().mapToLong(Long::longValue).sum();
  }

  /** Counts the possible boards. */
  public long boards() {
    return boards;
  }

  /** Returns the mean number of tiles removed. */
  public double expectedRemoved() {
    return (double) removed / boards;
  }

  /** Writes a board's number in base {@code kinds}, one digit to a tile. */
  private static byte[][] board(int number, int rows, int columns, int kinds) {
    byte[][] board = new byte[columns][rows];
    int rest = number;
    for (byte[] column : board) {
      for (int i = 0; i < rows; i++) {
        column[i] = (byte) (rest % kinds);
        rest /= kinds;
      }
    }
    return board;
  }

  @Override
  public String toString() {
    return Words.format(
        "%,d tiles removed from %s: %.6f a board",
        removed, Words.count(boards, "board"), expectedRemoved());
  }
}
