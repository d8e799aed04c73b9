package blockfall.internal.task;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Tells whoever is watching how far a long task has come. A quick task shows nothing. */
public final class Progress implements AutoCloseable {
  /** Somewhere to draw a bar: a terminal or a notebook. */
  public interface Bar {
    /** Draws or redraws the bar, with a fraction from 0 to 1. The label has the time left. */
    void show(String label, double fraction);

    /** Takes the bar away. */
    default void clear() {}
  }

  private static final long FIRST_NANOS = 600_000_000;
  private static final long EVERY_NANOS = 200_000_000;

  private final Screen screen;
  private final String label;
  private final LongSupplier clock;
  private final long opened;
  private long started;
  private long due;
  private @Nullable Bar bar;

  Progress(Screen screen, String label, LongSupplier clock) {
    this.screen = screen;
    this.label = label;
    this.clock = clock;
    opened = clock.getAsLong();
    started = opened;
    due = opened + FIRST_NANOS;
  }

  /**
   * Reports progress in any unit, which is not shown. Like every report, it ends the task if its
   * thread has been interrupted.
   */
  public void at(long done, long total) {
    if (isDue()) {
      show("", (double) done / (double) total);
    }
  }

  /** Reports how many of the things in the label are done. A part of one counts toward the time. */
  public void count(double done, long total) {
    if (isDue()) {
      show(Words.format("%,d done, ", (long) done), done / (double) total);
    }
  }

  /** Reports that a task of unknown length goes on. */
  public void working() {
    at(0, 1);
  }

  /** Leaves the time so far, which went on preparing, out of the estimate of the time left. */
  public void restartClock() {
    started = clock.getAsLong();
  }

  private boolean isDue() {
    Require.notInterrupted();
    return clock.getAsLong() - due >= 0;
  }

  private void show(String count, double fraction) {
    long now = clock.getAsLong();
    String time =
        fraction > 0 && fraction < 1
            ? "about " + duration((double) (now - started) * (1 - fraction) / fraction) + " left"
            : duration((double) (now - opened)) + " so far";
    bar = bar == null ? screen.newBar() : bar;
    bar.show(label + ": " + count + time, fraction > 0 ? Math.min(1, fraction) : 0);
    due = clock.getAsLong() + EVERY_NANOS;
  }

  private static String duration(double nanos) {
    long seconds = Math.max(1, Math.round(nanos / 1e9));
    if (seconds < 100) {
      return seconds + " s";
    }
    long minutes = Math.round((double) seconds / 60);
    return minutes < 100 ? minutes + " min" : Words.format("%,.0f h", (double) minutes / 60);
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.clear();
    }
  }
}
