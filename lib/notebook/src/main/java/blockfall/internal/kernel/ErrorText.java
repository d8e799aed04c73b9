package blockfall.internal.kernel;

import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jdk.jshell.EvalException;

/**
 * Makes the kernel's errors readable: in any theme, and with no stack where a message says it all.
 */
final class ErrorText {
  private static final String CODE = (char) 27 + "[";
  private static final String BOLD = CODE + "1m";
  private static final String BLACK_ON_YELLOW = CODE + "38;2;0;0;0m" + CODE + "48;2;255;224;102m";
  private static final int MOST_LINES = 40;

  private ErrorText() {}

  /**
   * Rewrites the lines of an error.
   *
   * @param unset the variable whose declaration did not finish, or empty
   */
  static List<String> of(Exception error, List<String> lines, String unset) {
    List<String> shown = new ArrayList<>();
    if (Objects.requireNonNullElse(error.getCause(), error) instanceof EvalException thrown
        && isRefusal(thrown)) {
      String.valueOf(thrown.getMessage())
          .lines()
          .forEach(line -> shown.add(BOLD + line + CODE + "0m"));
    } else {
      lines.stream().limit(MOST_LINES).map(ErrorText::recolored).forEach(shown::add);
      if (lines.size() > MOST_LINES) {
        shown.add("... and " + Words.count(lines.size() - MOST_LINES, "more line"));
      }
    }
    if (!unset.isEmpty()) {
      shown.add(
          unset
              + " did not get its value, and has lost any older one. Run this cell to its end"
              + " before you use it.");
    }
    return shown;
  }

  /** The library's own refusals name the place, the value and what was expected. */
  private static boolean isRefusal(EvalException thrown) {
    StackTraceElement[] stack = thrown.getStackTrace();
    return thrown
            .getExceptionClassName()
            .matches(".*\\.(IllegalArgument|Input|UncheckedIO)Exception")
        && stack.length > 0
        && stack[0].getClassName().startsWith("blockfall.");
  }

  /** The kernel writes in black and dark red, which vanish in a dark theme. */
  private static String recolored(String line) {
    return line.replace(CODE + "1m" + CODE + "30m" + CODE + "41m", BLACK_ON_YELLOW)
        .replace(CODE + "30m", "")
        .replace(CODE + "31m", "");
  }
}
