package blockfall.input;

import blockfall.internal.Words;
import java.util.regex.Pattern;

/** Reads a whole number, also as a spreadsheet or NumPy writes it: 2.0, or 2.00e+00. */
final class WholeNumber {
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.0++)?+([eE]\\+?0++)?+");

  private WholeNumber() {}

  static boolean is(Value value) {
    return NUMBER.matcher(value.text()).matches();
  }

  static int of(Value value, String name, int low, int high) {
    String text = value.text();
    long number = 0;
    int digits = 0;
    while (digits < text.length() && number <= high && isDigit(text.charAt(digits))) {
      number = number * 10 + (text.charAt(digits++) - '0');
    }
    if (digits == 0 || (digits < text.length() && !is(value)) || number < low || number > high) {
      throw new InputException(
          value.line(),
          Words.format(
              "%s is %s. Expected a whole number from %,d to %,d.",
              name, Words.quote(text), low, high));
    }
    return (int) number;
  }

  private static boolean isDigit(char c) {
    return '0' <= c && c <= '9';
  }
}
