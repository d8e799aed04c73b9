package blockfall.internal.chart;

import blockfall.internal.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;

/** How numbers are written in tables and on charts. */
final class Numbers {
  private Numbers() {}

  /** Writes a measurement: three decimals, or three digits of a very small or very large one. */
  static String measured(double value) {
    double size = Math.abs(value);
    return Words.format((size != 0 && size < 0.01) || size >= 1e16 ? "%.3g" : "%.3f", value);
  }

  /** Writes a value as it would be typed: 2, 0.25 or 1e-7. */
  static String typed(double value) {
    return rounded(value, 17).replace(",", "");
  }

  /** Writes at most that many significant digits, but all of a whole part that is written out. */
  static String rounded(double value, int digits) {
    BigDecimal exact = BigDecimal.valueOf(value);
    int wholeDigits = exact.precision() - exact.scale();
    int kept = wholeDigits <= 9 ? Math.max(digits, wholeDigits) : digits;
    return alone(exact.round(new MathContext(kept)));
  }

  /** Writes different values with enough digits to tell them apart, and at least {@code fewest}. */
  static List<String> apart(double[] values, int fewest) {
    for (int digits = fewest; ; digits++) {
      int kept = digits;
      List<String> texts = Arrays.stream(values).mapToObj(value -> rounded(value, kept)).toList();
      if (digits >= 17 || texts.stream().distinct().count() == values.length) {
        return texts;
      }
    }
  }

  /** Writes a number with no needless zeros. */
  static String alone(BigDecimal value) {
    return alike(List.of(value)).get(0);
  }

  /** Writes the ticks of one axis in one style: with the same decimals, or all with exponents. */
  static List<String> alike(List<BigDecimal> values) {
    List<BigDecimal> bare = values.stream().map(BigDecimal::stripTrailingZeros).toList();
    int decimals = Math.max(0, bare.stream().mapToInt(BigDecimal::scale).max().orElse(0));
    int digits = bare.stream().mapToInt(BigDecimal::precision).max().orElse(0);
    double size = bare.stream().mapToDouble(value -> value.abs().doubleValue()).max().orElse(0);
    boolean exponents = (size != 0 && size < 1e-4) || size >= 1e19 || (size >= 1e9 && digits <= 4);
    return bare.stream()
        .map(value -> exponents ? withExponent(value) : Words.format("%,." + decimals + "f", value))
        .toList();
  }

  static String withExponent(BigDecimal value) {
    int exponent = value.precision() - value.scale() - 1;
    return value.signum() == 0
        ? "0"
        : value.scaleByPowerOfTen(-exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
  }
}
