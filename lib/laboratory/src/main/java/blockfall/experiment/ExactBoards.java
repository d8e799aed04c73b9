package blockfall.experiment;

import blockfall.internal.Words;
import blockfall.internal.engine.FriendsEngine;
import blockfall.internal.engine.Unrepeatable;
import blockfall.internal.task.Context;
import blockfall.internal.task.InOrder;
import blockfall.internal.task.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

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

  /** Under a rule of the user's own every board is played twice, and a few boards more often. */
  private static final int LEAST_CHECKS = 200_000;

  private final int boards;
  private final long removed;

  ExactBoards(int rows, int columns, int kinds, Context context, FriendsEngine engine) {
    int mostBoards = engine.asksRule() ? 2_000_000 : 50_000_000;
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
    int repeats = engine.asksRule() ? Math.max(1, LEAST_CHECKS / Math.max(all, rows * columns)) : 0;
    List<Long> parts = new ArrayList<>();
    LongAdder plays = new LongAdder();
    try (Progress progress = context.progress("Playing all " + Words.count(all, "board"))) {
      Runnable report = () -> progress.count(plays.doubleValue() / (1 + repeats), all);
      InOrder.run(
          context,
          batches,
          4 * context.threads(),
          batch -> {
            int first = batch * BATCH;
            IntUnaryOperator play = engine.numberedBoards();
            int[] results =
                IntStream.range(first, Math.min(all, first + BATCH)).map(play).toArray();
            plays.add(results.length);
            for (int i = 0; i < repeats; i++) {
              playAgain(play, first, results);
              plays.add(results.length);
            }
            return IntStream.of(results).asLongStream().sum();
          },
          part -> {
            report.run();
            return parts.add(part);
          },
          report);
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

  /** Goes backward, so that a rule that counts its calls does not fall into step. */
  private static void playAgain(IntUnaryOperator play, int first, int[] results) {
    for (int i = results.length - 1; i >= 0; i--) {
      int again = play.applyAsInt(first + i);
      if (again != results[i]) {
        throw Unrepeatable.refusal(
            "match rule",
            Words.format(
                "One board was played twice, and lost %s and then %,d.",
                Words.count(results[i], "tile"), again));
      }
    }
  }

  @Override
  public String toString() {
    return Words.format(
        "%,d tiles removed from %s: %.6f a board",
        removed, Words.count(boards, "board"), expectedRemoved());
  }
}
