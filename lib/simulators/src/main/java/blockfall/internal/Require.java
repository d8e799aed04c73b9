package blockfall.internal;

import java.util.concurrent.CancellationException;

/** Argument checks whose messages give the name, the range and the value. */
public final class Require {
  private Require() {}

  /** Returns the value if it lies in the range, both ends included. */
  public static int between(String name, long value, int low, int high) {
    if (value < low || value > high) {
      String range =
          high == Integer.MAX_VALUE && value < low
              ? "of at least " + low
              : Words.format("from %,d to %,d", low, high);
      throw refusal("Expected %s %s, but got %,d.", name, range, value);
    }
    return (int) value;
  }

  /** Refuses with that message, as {@link Words#format} fills it in, unless something holds. */
  public static void that(boolean holds, String message, Object... values) {
    if (!holds) {
      throw refusal(message, values);
    }
  }

  /** Returns such a refusal, for where its values are known only after the failure, or are slow. */
  public static IllegalArgumentException refusal(String message, Object... values) {
    return new IllegalArgumentException(Words.format(message, values));
  }

  /** Ends a long computation once its thread has been interrupted. */
  public static void notInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Stopped by an interrupt.");
    }
  }
}
