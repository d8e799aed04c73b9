package blockfall.internal.chart;

import blockfall.internal.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A range of values, and the ways in which it could be labelled. {@link Sheet} takes the first way
 * that has room.
 *
 * @param named whether the ticks name bars or squares, and are not a scale
 * @param choices from the most ticks to the fewest
 */
record Axis(
    String title, double from, double to, boolean log, boolean named, List<List<Tick>> choices) {
  record Tick(double value, String label) {}

  private static final int MOST_TICKS = 13;
  private static final double AIR = 0.04;

  /** Returns a scale with a little air round some values. Whole numbers get whole ticks. */
  static Axis around(String title, DoubleSummaryStatistics range, boolean whole, boolean log) {
    double low = range.getMin();
    double high = range.getMax();
    if (log) {
      double air = same(low, high) ? 2 : Math.pow(10, AIR * (Math.log10(high) - Math.log10(low)));
      return logarithmic(title, Math.max(low / air, Double.MIN_VALUE), high * air, whole);
    }
    double air = AIR * (high - low);
    if (same(low, high)) {
      air = Math.max(Math.abs(low) / 10, whole || Math.abs(low) < 1e-290 ? 1.2 : 0);
    }
    return linear(title, low - air, high + air, whole);
  }

  static Axis linear(String title, double from, double to, boolean whole) {
    return new Axis(title, from, to, false, false, roundTicks(from, to, whole));
  }

  static Axis logarithmic(String title, double from, double to, boolean whole) {
    List<List<Tick>> choices = new ArrayList<>();
    choices.add(powers(from, to, whole, 1, 1, 2, 5));
    IntStream.of(1, 2, 5, 10, 20, 50, 100)
        .forEach(stride -> choices.add(powers(from, to, whole, stride, 1)));
    choices.removeIf(ticks -> ticks.size() < 2 || ticks.size() > MOST_TICKS);
    choices.addAll(to / from < 10 ? 0 : choices.size(), roundTicks(from, to, whole));
    return new Axis(title + " (log scale)", from, to, true, false, choices);
  }

  /** Returns a place for each name, at 0, 1, 2 and so on. Only even steps may go unnamed. */
  static Axis ofNames(String title, List<String> names) {
    List<List<Tick>> choices = new ArrayList<>();
    choices.add(IntStream.range(0, names.size()).mapToObj(i -> new Tick(i, names.get(i))).toList());
    if (names.size() > 12 && evenlySpaced(names)) {
      BigDecimal first = new BigDecimal(names.get(0));
      BigDecimal step = new BigDecimal(names.get(1)).subtract(first);
      long offset = first.divide(step, 0, RoundingMode.FLOOR).longValue(); // to name 10, not 11
      for (int stride : new int[] {2, 5, 10}) {
        choices.add(
            choices.get(0).stream()
                .filter(tick -> ((long) tick.value() + offset) % stride == 0)
                .toList());
      }
      choices.removeIf(ticks -> ticks.size() < 2);
    }
    return new Axis(title, -0.5, names.size() - 0.5, false, true, choices);
  }

  /** Tells whether two numbers differ by no more than rounding. */
  static boolean same(double low, double high) {
    return high - low <= Math.max(1e-300, 4 * Math.ulp(Math.max(-low, high)));
  }

  static boolean isWhole(double value) {
    return Math.rint(value) == value;
  }

  /** Refuses what a log axis has no place for. */
  static void requirePositive(String what, String column, double least) {
    if (least <= 0) {
      throw new IllegalArgumentException(
          Words.format(
              "Expected every %s of %s to be above 0 on a log axis, but one is %s. Leave out those"
                  + " rows with where(...), or keep the plain axis.",
              what, Words.quote(column), Numbers.rounded(least, 6)));
    }
  }

  /** Returns this axis with one more way to label it, which is tried first. */
  Axis preferring(List<Tick> ticks) {
    List<List<Tick>> more = new ArrayList<>(choices);
    more.add(0, ticks);
    return new Axis(title, from, to, log, named, more);
  }

  Axis reversed() {
    return new Axis(title, to, from, log, named, choices);
  }

  /** Returns how far along the axis a value lies, from 0 to 1. One beyond an end is put there. */
  double fraction(double value) {
    return Math.max(0, Math.min(1, distance(value) / distance(to)));
  }

  private double distance(double value) {
    if (!log) {
      return value - from;
    } else if (value <= from) {
      return 0;
    }
    // The logarithms of numbers that are nearly equal may be the same double.
    return value < 2 * from ? Math.log1p((value - from) / from) : Math.log(value) - Math.log(from);
  }

  private static List<List<Tick>> roundTicks(double from, double to, boolean whole) {
    List<List<Tick>> choices = new ArrayList<>();
    int power = (int) Math.floor(Math.log10(to - from)) - 1;
    for (int times : new int[] {1, 2, 5, 10, 20, 50}) {
      BigDecimal step = BigDecimal.valueOf(times).scaleByPowerOfTen(power);
      List<BigDecimal> values = new ArrayList<>();
      for (BigDecimal value =
              new BigDecimal(from).divide(step, 0, RoundingMode.CEILING).multiply(step);
          value.doubleValue() <= to && values.size() <= MOST_TICKS;
          value = value.add(step)) {
        values.add(value);
      }
      if (values.size() >= 2 && values.size() <= MOST_TICKS && !(whole && step.doubleValue() < 1)) {
        List<String> labels = Numbers.alike(values);
        choices.add(
            IntStream.range(0, values.size())
                .mapToObj(i -> new Tick(values.get(i).doubleValue(), labels.get(i)))
                .toList());
      }
    }
    return choices.isEmpty() && whole ? roundTicks(from, to, false) : choices;
  }

  private static List<Tick> powers(
      double from, double to, boolean whole, int stride, int... multiples) {
    List<Tick> ticks = new ArrayList<>();
    for (int power = (int) Math.floor(Math.log10(from)); power <= Math.log10(to); power++) {
      for (int times : multiples) {
        BigDecimal exact = BigDecimal.valueOf(times).scaleByPowerOfTen(power);
        double value = exact.doubleValue();
        if (power % stride == 0 && value >= from && value <= to && !(whole && power < 0)) {
          ticks.add(new Tick(value, Numbers.alone(exact)));
        }
      }
    }
    boolean mixed = ticks.stream().anyMatch(tick -> tick.label().contains("e"));
    return !mixed
        ? ticks
        : ticks.stream()
            .map(
                tick ->
                    new Tick(tick.value(), Numbers.withExponent(BigDecimal.valueOf(tick.value()))))
            .toList();
  }

  private static boolean evenlySpaced(List<String> names) {
    if (!names.stream().allMatch(name -> name.matches("-?\\d{1,9}(\\.\\d{1,9})?"))) {
      return false;
    }
    List<BigDecimal> steps =
        IntStream.range(1, names.size())
            .mapToObj(i -> new BigDecimal(names.get(i)).subtract(new BigDecimal(names.get(i - 1))))
            .map(BigDecimal::stripTrailingZeros)
            .distinct()
            .toList();
    return steps.size() == 1 && steps.get(0).signum() != 0;
  }
}
