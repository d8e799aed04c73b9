package blockfall.internal.search;

import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** The time for a search. A busy machine gets longer, so that it finds what an idle one would. */
public record Patience(Progress progress, Duration idle, long started) implements AutoCloseable {
  private static final int MOST_STRETCH = 5;

  public Patience(Context context, String label, Duration idle) {
    this(context.progress(label), idle, System.nanoTime());
  }

  /** Tells whether there is time left, and shows how much. */
  public boolean lasts() {
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    double stretch = Math.min(MOST_STRETCH, load / Runtime.getRuntime().availableProcessors());
    long allowed = (long) (Math.max(1, stretch) * (double) idle.toNanos());
    progress.at(System.nanoTime() - started, allowed);
    return System.nanoTime() - started < allowed;
  }

  @Override
  public void close() {
    progress.close();
  }
}
