package blockfall.internal.engine.states;

import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** One board as a Markov chain: the chance of every state, carried forward a block at a time. */
@SuppressWarnings("ArrayRecordComponent") // it is never compared
public record Chain(StateTable table, double[] moveChances) {
  /** Expected points, tiles on the board, and dropped lines. */
  public record Expected(double score, double tiles, double droppedLines) {}

  private static final double SETTLED = 1e-14;
  private static final int MOST_STEPS = 100_000;

  /** Returns the totals after that many blocks. */
  public Expected after(int blocks) {
    double[] chances = start();
    double score = 0;
    double dropped = 0;
    try (Progress progress =
        Context.current().progress("Following " + Words.count(blocks, "block"))) {
      for (int done = 0; done < blocks; ) {
        double[] next = step(chances);
        // Once the chances stop changing, every further block brings the same.
        int times = MathArrays.distance1(chances, next) < SETTLED ? blocks - done : 1;
        score += times * perBlock(chances, table.points);
        dropped += times * perBlock(chances, table.droppedLines);
        chances = next;
        done += times;
        progress.count(done, blocks);
      }
    }
    return new Expected(score, tiles(chances), dropped);
  }

  /** Returns the rates per block, and the mean number of tiles, in a game without end. */
  public Expected longRun() {
    double[] chances = start();
    try (Progress progress = Context.current().progress("Finding the long run")) {
      for (int steps = 0; steps < MOST_STEPS; steps++) {
        double[] next = step(chances);
        if (MathArrays.distance1(chances, next) < SETTLED) {
          return new Expected(
              perBlock(next, table.points), tiles(next), perBlock(next, table.droppedLines));
        }
        // Standing still half the time has the same long run, and cannot cycle.
        for (int state = 0; state < next.length; state++) {
          chances[state] = (chances[state] + next[state]) / 2;
        }
        progress.working();
      }
    }
    throw new IllegalStateException(
        Words.format(
            "The chances have not settled after %,d steps. Use expectedScore() for a fixed number"
                + " of blocks.",
            MOST_STEPS));
  }

  private double[] start() {
    double[] chances = new double[table.states()];
    chances[0] = 1;
    return chances;
  }

  private double[] step(double[] chances) {
    double[] next = new double[chances.length];
    for (int state = 0; state < chances.length; state++) {
      for (int move = 0; move < table.moves; move++) {
        next[table.next[state * table.moves + move]] += chances[state] * moveChances[move];
      }
    }
    return next;
  }

  private double perBlock(double[] chances, int[] amounts) {
    double sum = 0;
    for (int state = 0; state < chances.length; state++) {
      for (int move = 0; move < table.moves; move++) {
        sum += chances[state] * moveChances[move] * amounts[state * table.moves + move];
      }
    }
    return sum;
  }

  private double tiles(double[] chances) {
    return IntStream.range(0, chances.length).mapToDouble(s -> chances[s] * table.tiles[s]).sum();
  }
}
