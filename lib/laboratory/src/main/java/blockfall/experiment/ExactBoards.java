package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.engine.friends.FriendsEngine;
import blockfall.internal.task.Context;
import blockfall.internal.task.InOrder;
import blockfall.internal.task.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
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

  /** Under a rule of the user's own, random boards with this many tiles in all are played twice. */
  private static final int TILES_TO_CHECK = 1_000_000;

  private final int boards;
  private final long removed;

  ExactBoards(int rows, int columns, int kinds, Context context, FriendsEngine engine) {
    int mostBoards = engine.asksRule() ? 2_000_000 : 50_000_000;
    double count = Math.pow(kinds, (double) rows * columns);
    if (count > mostBoards) {
      throw Require.refusal(
          "There are %d^%d boards of %d by %d, too many to play them all. Expected at most %,d."
              + " Estimate with run() or summary().",
          kinds, rows * columns, rows, columns, mostBoards);
    }
    int all = (int) count;
    int batches = (all - 1) / BATCH + 1;
    if (engine.asksRule()) {
      Plan plan = new Plan(Measure.ofInts(FriendsEngine.MEASURES), engine, List.of("match rule"));
      new Repeatability(plan, engine).require(TILES_TO_CHECK / (rows * columns));
    }
    List<Integer> parts = new ArrayList<>();
    try (Progress progress = context.progress("Playing all " + Words.count(all, "board"))) {
      Runnable report = () -> progress.count((double) parts.size() * BATCH, all);
      IntFunction<Integer> job =
          batch -> {
            IntStream numbers = IntStream.range(batch * BATCH, Math.min(all, (batch + 1) * BATCH));
            return numbers.map(engine.numberedBoards()).sum();
          };
      InOrder.run(context, batches, job, parts::add, report);
    }
    boards = all;
    removed = parts.stream().mapToLong(Integer::longValue).sum();
  }

  /** Counts the possible boards. */
  public long boards() {
    return boards;
  }

  /** Returns the mean number of tiles removed. */
  public double expectedRemoved() {
    return (double) removed / boards;
  }

  @Override
  public String toString() {
    return Words.format(
        "%,d tiles removed from %s: %.6f a board",
        removed, Words.count(boards, "board"), expectedRemoved());
  }
}
