package blockfall.internal.chart;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Evenly spaced places on which values lie, such as whole numbers, tenths or multiples of 4. */
record Lattice(double origin, double step) {
  private static final double SLACK = 1e-4; // of a step, for the rounding in decimals

  /** Finds the widest lattice that holds all of some sorted values, of which two must differ. */
  static Optional<Lattice> of(double[] sorted) {
    double low = sorted[0];
    double span = sorted[sorted.length - 1] - low;
    if (Arrays.stream(sorted).allMatch(value -> Math.rint(value) == value)) {
      double step = Arrays.stream(sorted).map(value -> value - low).reduce(0, Lattice::divisor);
      return step > 0 ? Optional.of(new Lattice(low, step)) : Optional.empty();
    }
    double gap =
        IntStream.range(1, sorted.length)
            .mapToDouble(i -> sorted[i] - sorted[i - 1])
            .filter(difference -> difference > span * 1e-9) // 0.1 + 0.2 is 0.3
            .min()
            .orElse(Double.NaN);
    return IntStream.rangeClosed(1, 20)
        .mapToObj(parts -> new Lattice(low, span / Math.rint(span / gap * parts)))
        .filter(lattice -> span / lattice.step < 1e6)
        .filter(lattice -> Arrays.stream(sorted).allMatch(lattice::holds))
        .findFirst();
  }

  /** Finds the lattices of the 10, 5 and 3 commonest values, if at least 10 are repeated. */
  static List<Lattice> ofCommonest(double[] sorted) {
    record Run(double value, int length) {}
    PriorityQueue<Run> commonest = new PriorityQueue<>(Comparator.comparingInt(Run::length));
    int from = 0;
    for (int to = 1; to <= sorted.length; to++) {
      if (to == sorted.length || sorted[to] != sorted[from]) {
        if (to - from > 1) {
          commonest.add(new Run(sorted[from], to - from));
        }
        if (commonest.size() > 10) {
          commonest.remove();
        }
        from = to;
      }
    }
    List<Run> rarestFirst =
        commonest.stream().sorted(Comparator.comparingInt(Run::length)).toList();
    return rarestFirst.size() < 10
        ? List.of()
        : Stream.of(10, 5, 3)
            .map(
                count ->
                    rarestFirst.stream()
                        .skip(10L - count)
                        .mapToDouble(Run::value)
                        .sorted()
                        .toArray())
            .flatMap(values -> of(values).stream())
            .toList();
  }

  static boolean divides(double part, double whole) {
    double times = whole / part;
    return times > 0.5 && Math.abs(times - Math.rint(times)) < SLACK;
  }

  boolean holds(double value) {
    return Math.abs(value - nearest(value)) < SLACK * step;
  }

  double nearest(double value) {
    return origin + Math.rint((value - origin) / step) * step;
  }

  private static double divisor(double a, double b) {
    return a == 0 ? b : divisor(b % a, a);
  }
}
