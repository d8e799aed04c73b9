package blockfall.internal.task;

import blockfall.internal.Require;
import org.jspecify.annotations.Nullable;

/** Tells whoever is watching how far a long task has come. A quick task shows nothing. */
public final class Progress implements AutoCloseable {
  /** Somewhere to draw a bar: a terminal or a notebook. */
  public interface Bar {
    /** Draws or redraws the bar, with a fraction from 0 to 1. */
    void show(String label, double fraction);

    /** Takes the bar away. */
    default void clear() {}
  }

  private static final long FIRST_NANOS = 600_000_000;
  private static final long EVERY_NANOS = 200_000_000;

  private final Screen screen;
  private final String label;
  private long due = System.nanoTime() + FIRST_NANOS;
  private @Nullable Bar bar;

  Progress(Screen screen, String label) {
    this.screen = screen;
    this.label = label;
  }

  /** Reports progress, and ends the task if its thread has been interrupted. */
  public void at(long done, long total) {
    Require.notInterrupted();
    if (System.nanoTime() - due >= 0) {
      bar = bar == null ? screen.newBar() : bar;
      bar.show(label, Math.min(1, (double) done / (double) total));
      due = System.nanoTime() + EVERY_NANOS;
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.clear();
    }
  }
}
