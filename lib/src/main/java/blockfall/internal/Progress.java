package blockfall.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells whoever is watching how far a long task has come. A quick task shows nothing. */
public final class Progress implements AutoCloseable {
  /** Somewhere to draw a bar: a terminal or a notebook. */
  public interface Bar {
    /** Draws or redraws the bar, with a fraction from 0 to 1. */
    void show(String label, double fraction);

    /** Takes the bar away. */
    void clear();
  }

  private static final long FIRST_NANOS = 600_000_000;
  private static final long EVERY_NANOS = 200_000_000;

  private static volatile @Nullable Supplier<Bar> bars;

  private final String label;
  private long due = System.nanoTime() + FIRST_NANOS;
  private @Nullable Bar bar;

  /** Starts a task. */
  public Progress(String label) {
    this.label = label;
  }

  /** Says where the bars of all later tasks go. */
  public static void showOn(@Nullable Supplier<Bar> bars) {
    Progress.bars = bars;
  }

  /** Reports progress, and ends the task if its thread has been interrupted. */
  public void at(long done, long total) {
    Require.notInterrupted();
    Supplier<Bar> source = bars;
    if (source != null && System.nanoTime() - due >= 0) {
      bar = bar == null ? source.get() : bar;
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
