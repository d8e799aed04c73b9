package blockfall.internal.task;

import blockfall.internal.Require;
import java.util.random.RandomGenerator;

/**
 * The SplitMix64 generator. Unlike the JDK's generators, its bounded draws are spelled out here, so
 * a seed means the same on every Java version.
 */
public final class Seeded implements RandomGenerator {
  private static final long STEP = 0x9E3779B97F4A7C15L;

  private long state;

  /** Starts one of a seed's many separate streams, such as the stream for one game. */
  public Seeded(long seed, long stream) {
    state = mix(mix(seed + STEP) + stream * STEP);
  }

  @Override
  public long nextLong() {
    state += STEP;
    return mix(state);
  }

  @Override
  public int nextInt(int bound) {
    Require.between("a bound", bound, 1, Integer.MAX_VALUE);
    return (int) Math.multiplyHigh(nextLong() >>> 1, 2L * bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    if (bound <= origin) {
      throw Require.refusal("Expected a bound above the origin, %,d, but got %,d.", origin, bound);
    }
    long range = (long) bound - origin;
    return (int) (origin + Math.multiplyHigh(nextLong() >>> 1, 2 * range));
  }

  @Override
  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  @Override
  public double nextDouble() {
    return (double) (nextLong() >>> 11) * 0x1p-53;
  }

  private static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
