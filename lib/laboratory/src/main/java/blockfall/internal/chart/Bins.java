package blockfall.internal.chart;

import blockfall.internal.Require;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Bins of one width. Where values are evenly spaced, or mostly so, bins that hold now more and now
 * fewer of their places show peaks that the data does not have. So a width is a whole number of
 * steps, and of the widths that would do, the one that shows the fewest peaks is taken.
 *
 * @param first the least value that belongs in the first bin
 * @param shift how far the edges lie to the left of such values: half a step, if there is one
 * @param exact whether each bin can hold only one of the values
 */
record Bins(double first, double shift, double width, int count, boolean exact) {
  private static final int LEAST_BINS = 14; // fewer would smooth true peaks away as well
  private static final double SLACK = 1e-4; // of a step, for the rounding in decimals

  /**
   * Chooses bins for sorted values.
   *
   * @param most the most bins, if each value can have its own
   * @param mostShared the most bins, if they must be shared
   */
  static Bins of(double[] sorted, int most, int mostShared) {
    double low = sorted[0];
    double span = sorted[sorted.length - 1] - low;
    if (span <= 1e-12 * Math.abs(low)) {
      double width = Math.max(Math.abs(low) / 10, low % 1 == 0 ? 1 : 1e-290);
      return new Bins(low, width / 2, width, 1, true);
    }
    double step = step(sorted);
    if (step > 0 && Math.rint(span / step) < most) {
      return covering(sorted, low, step, step);
    }
    double least = span / (mostShared - 1);
    double base = step > 0 ? step : 1;
    double tens = Math.floor(Math.log10(least / base));
    double unit = base * Math.pow(10, step > 0 ? Math.max(0, tens) : tens);
    int fewest = (int) Math.ceil(least / unit);
    // Of widths that look as good, an even one is safer: many counts are more often even than odd.
    return IntStream.rangeClosed(fewest, 3 * fewest + 1)
        .filter(units -> units <= fewest + 1 || span / (units * unit) >= LEAST_BINS)
        .boxed()
        .sorted(Comparator.comparingInt(units -> units % 2))
        .map(units -> units * unit)
        .map(wide -> covering(sorted, step > 0 ? low : Math.floor(low / wide) * wide, step, wide))
        .map(bins -> Map.entry(bins, bins.peaks(sorted)))
        .min(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  /** Returns bins that start at the multiples of a chosen width. */
  static Bins ofWidth(double[] sorted, double width) {
    double first = Math.floor(sorted[0] / width + 1e-9) * width;
    double step = Math.min(width, step(sorted));
    boolean fits = step > 0 && isWhole(width / step) && isWhole((sorted[0] - first) / step);
    return covering(sorted, first, fits ? step : 0, width);
  }

  int index(double value) {
    return Math.max(0, (int) ((value - first + shift) / width + 1e-9));
  }

  /** Returns where a bin starts. Half a bin more is its middle. */
  double edge(double bin) {
    return first + (bin * width - shift);
  }

  int[] counts(DoubleStream values) {
    Require.notInterrupted();
    int[] counts = new int[count];
    values.forEach(value -> counts[index(value)]++);
    return counts;
  }

  /** Counts the peaks that are too high to be chance. A count's square root varies by about 0.5. */
  int peaks(double[] values) {
    int peaks = 0;
    boolean rising = false;
    double turn = 0; // the highest point of this rise, or the lowest of this fall
    for (int count : counts(Arrays.stream(values))) {
      double height = Math.sqrt(count);
      if (rising ? height < turn - 3 : height > turn + 3) {
        rising = !rising;
        peaks += rising ? 1 : 0;
      }
      turn = rising ? Math.max(turn, height) : Math.min(turn, height);
    }
    return peaks;
  }

  private static Bins covering(double[] sorted, double first, double step, double width) {
    int last = new Bins(first, step / 2, width, 0, false).index(sorted[sorted.length - 1]);
    return new Bins(first, step / 2, width, last + 1, step == width);
  }

  /** Returns the widest even spacing that holds all the values, or 0 if there is none. */
  private static double step(double[] sorted) {
    double low = sorted[0];
    double span = sorted[sorted.length - 1] - low;
    double gap =
        IntStream.range(1, sorted.length)
            .mapToDouble(i -> sorted[i] - sorted[i - 1])
            .filter(difference -> difference > span * 1e-9) // 0.1 + 0.2 is 0.3
            .min()
            .orElse(Double.NaN);
    return DoubleStream.concat(
            IntStream.rangeClosed(1, 20).mapToDouble(parts -> span / Math.rint(span / gap * parts)),
            DoubleStream.of(1))
        .filter(step -> span / step < 1e6 && span / step > 0.5)
        .filter(step -> Arrays.stream(sorted).allMatch(value -> isWhole((value - low) / step)))
        .findFirst()
        .orElse(0);
  }

  private static boolean isWhole(double steps) {
    return Math.abs(steps - Math.rint(steps)) < SLACK;
  }
}
