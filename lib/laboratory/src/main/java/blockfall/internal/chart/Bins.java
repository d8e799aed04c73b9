package blockfall.internal.chart;

import blockfall.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * Bins of one width. Where values lie on a lattice, or mostly do, bins that hold now more and now
 * fewer of its places show peaks that the data does not have. So a width is a whole number of
 * steps, and of the widths that would do, the one that shows the fewest peaks is taken.
 *
 * @param first the least value that belongs in the first bin
 * @param shift how far the edges lie to the left of such values: half a step on a lattice
 * @param exact whether each bin can hold only one of the values
 */
record Bins(double first, double shift, double width, int count, boolean exact) {
  /**
   * Chooses bins for groups of values.
   *
   * @param most the most bins, if each value can have its own
   * @param mostShared the most bins, if they must be shared
   */
  static Bins of(List<double[]> groups, int most, int mostShared) {
    double[] sorted = sorted(groups);
    double low = sorted[0];
    double high = sorted[sorted.length - 1];
    if (Axis.same(low, high)) {
      double width = Math.max(Math.abs(low) / 10, Math.rint(low) == low ? 1 : 1e-290);
      return new Bins(low, width / 2, width, 1, true);
    }
    Optional<Lattice> all = Lattice.of(sorted);
    if (all.isPresent() && Math.rint((high - low) / all.get().step()) < most) {
      return upTo(high, low, all.get().step() / 2, all.get().step(), true);
    }
    double least = (high - low) / (mostShared - 1);
    List<Lattice> common =
        Lattice.ofCommonest(sorted).stream().filter(it -> it.step() <= 6 * least).toList();
    Lattice lattice = all.or(() -> common.stream().findFirst()).orElse(null);
    if (lattice == null || (common.isEmpty() && lattice.step() < least / 1000)) {
      return aligned(low, high, roundWidths(least).findFirst().orElseThrow(), all);
    }
    double step = lattice.step();
    List<Double> widths = new ArrayList<>();
    roundWidths(least).filter(width -> Lattice.divides(step, width)).forEach(widths::add);
    DoubleStream.iterate(Math.ceil(least / step), steps -> steps + 1)
        .limit(6)
        .map(steps -> steps * step)
        .filter(width -> width <= 2 * least + step)
        .forEach(widths::add);
    // Of widths that look as good, an even one is safer: many counts are more often even than odd.
    widths.sort(Comparator.comparing(width -> !Lattice.divides(2 * step, width)));
    common.forEach(it -> widths.add(Math.ceil(least / it.step()) * it.step()));
    double first = lattice.nearest(low);
    return widths.stream()
        .distinct()
        .map(width -> upTo(high, first, step / 2, width, false))
        .map(bins -> Map.entry(bins, bins.peaks(groups)))
        .min(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  /** Returns bins that start at multiples of a chosen width. */
  static Bins ofWidth(List<double[]> groups, double width) {
    double[] sorted = sorted(groups);
    double low = sorted[0];
    double high = sorted[sorted.length - 1];
    return aligned(
        low, high, width, low == high ? Optional.of(new Lattice(low, width)) : Lattice.of(sorted));
  }

  int index(double value) {
    return Math.max(0, (int) ((value - first + shift) / width + 1e-9));
  }

  /** Returns where a bin starts. Half a bin more is its middle. */
  double edge(double bin) {
    return first + (bin * width - shift);
  }

  int[] counts(double[] values) {
    Require.notInterrupted();
    int[] counts = new int[count];
    for (double value : values) {
      counts[index(value)]++;
    }
    return counts;
  }

  /** Counts the peaks that are too high to be chance. A count's square root varies by about 0.5. */
  int peaks(List<double[]> groups) {
    int peaks = 0;
    for (double[] values : groups) {
      boolean rising = false;
      double turn = 0; // the highest point of this rise, or the lowest of this fall
      for (int count : counts(values)) {
        double height = Math.sqrt(count);
        if (rising ? height < turn - 3 : height > turn + 3) {
          rising = !rising;
          peaks += rising ? 1 : 0;
        }
        turn = rising ? Math.max(turn, height) : Math.min(turn, height);
      }
    }
    return peaks;
  }

  private static Bins aligned(double low, double high, double width, Optional<Lattice> lattice) {
    double first = Math.floor(low / width + 1e-9) * width;
    double step = lattice.map(Lattice::step).orElse(0.0);
    double fine = Math.min(step, width);
    boolean fits =
        fine > 0
            && Lattice.divides(fine, Math.max(step, width))
            && new Lattice(low, fine).holds(first);
    return upTo(high, first, fits ? fine / 2 : 0, width, step > 0 && width < step * 1.0001);
  }

  private static Bins upTo(double high, double first, double shift, double width, boolean exact) {
    int last = new Bins(first, shift, width, 0, exact).index(high);
    return new Bins(first, shift, width, last + 1, exact);
  }

  private static DoubleStream roundWidths(double least) {
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    return DoubleStream.of(1, 2, 4, 5, 10, 20)
        .map(times -> times * power)
        .filter(width -> width >= least && width <= 2.001 * least);
  }

  private static double[] sorted(List<double[]> groups) {
    Require.notInterrupted();
    return groups.stream().flatMapToDouble(Arrays::stream).sorted().toArray();
  }
}
