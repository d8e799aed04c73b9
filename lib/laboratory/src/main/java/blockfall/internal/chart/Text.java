package blockfall.internal.chart;

import blockfall.internal.Words;
import blockfall.internal.statistics.Variable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** How numbers and users' words are written in tables and on charts. */
final class Text {
  private Text() {}

  /** Returns text on one line, with nothing in it that could steer a terminal. */
  static String printable(String text) {
    return text.replaceAll("\\R|\\t", " ").replaceAll("[\\p{Cc}\\p{Cs}]", "?");
  }

  /** Writes a row's value briefly: 0.1 + 0.2 is 0.3, and a long name loses its middle. */
  static String brief(Variable column, int row, int most) {
    if (column.key(row) instanceof Double value && value % 1 != 0) {
      return rounded(value, 6);
    }
    int[] letters = printable(column.label(row)).codePoints().toArray();
    int half = most / 2;
    return letters.length <= most
        ? new String(letters, 0, letters.length)
        : new String(letters, 0, half) + "…" + new String(letters, letters.length - half, half);
  }

  /** Writes a measurement: three decimals, or three digits of a very small or very large one. */
  static String measured(double value) {
    double size = Math.abs(value);
    return Words.format((size != 0 && size < 0.01) || size >= 1e16 ? "%.3g" : "%.3f", value);
  }

  /** Writes at most that many significant digits, but all of a whole part that is written out. */
  static String rounded(double value, int digits) {
    double size = Math.abs(value);
    int kept = isPlain(size) ? Math.max(digits, 1 + (int) Math.max(0, Math.log10(size))) : digits;
    BigDecimal shown = BigDecimal.valueOf(value).round(new MathContext(kept)).stripTrailingZeros();
    return isPlain(size)
        ? Words.format("%,." + Math.max(0, shown.scale()) + "f", shown)
        : format("0.#############E0").format(shown);
  }

  /** Tells whether numbers of some size read well without an exponent. */
  static boolean isPlain(double size) {
    return size == 0 || (size >= 1e-4 && size < 1e11);
  }

  static DecimalFormat format(String pattern) {
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
  }
}
