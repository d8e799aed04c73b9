package blockfall.internal.exercise;

import blockfall.internal.Require;
import blockfall.internal.task.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A random source that keeps what it has drawn, or draws again what it is given. Lowering those
 * numbers gives a plainer input that the same generator made, and so is always a legal one.
 */
public final class Draws implements RandomGenerator {
  private final List<Long> drawn = new ArrayList<>();
  private final List<Long> given;
  private final @Nullable RandomGenerator fresh;
  final List<Object> arguments = new ArrayList<>();

  /** Takes draws to repeat. After them come fresh ones, or with no source, zeros. */
  Draws(List<Long> given, @Nullable RandomGenerator fresh) {
    this.given = given;
    this.fresh = fresh;
  }

  /** Returns the arguments that this source has made so far, for one that depends on them. */
  public static List<Object> earlier(RandomGenerator random) {
    return random instanceof Draws draws ? draws.arguments : List.of();
  }

  List<Long> drawn() {
    return List.copyOf(drawn);
  }

  @Override
  public long nextLong() {
    return draw(Long.MAX_VALUE) * 0x9E3779B97F4A7C15L;
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return (int) nextLong(origin, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    Require.that(
        origin < bound, "There is no number from %d up to, and not including, %d.", origin, bound);
    return origin + draw(bound - origin > 0 ? bound - origin : Long.MAX_VALUE);
  }

  @Override
  public boolean nextBoolean() {
    return draw(2) == 1;
  }

  @Override
  public double nextDouble() {
    return (double) draw(1L << 53) * 0x1p-53;
  }

  /** A generator that draws until it likes the result must not be given zeros for ever. */
  private long draw(long bound) {
    int at = drawn.size();
    long value;
    if (at < given.size()) {
      value = Math.min(given.get(at), bound - 1);
    } else {
      RandomGenerator source =
          fresh == null && at > 2 * given.size() + 2000 ? new Seeded(0, at) : fresh;
      value = source == null ? 0 : Math.floorMod(source.nextLong(), bound);
    }
    drawn.add(value);
    return value;
  }
}
