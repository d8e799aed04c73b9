package blockfall.internal.kernel;

import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;

/** Makes the kernel's errors readable in any theme, with no stack where a message says it all. */
final class ErrorText {
  private static final String CODE = (char) 27 + "[";
  private static final String BOLD = CODE + "1m";
  private static final String BLACK_ON_YELLOW = CODE + "38;2;0;0;0m" + CODE + "48;2;255;224;102m";
  private static final int MOST_LINES = 40;

  /** A line of a stack that lies in a cell, such as "at .lambda$do_it$$0(#36:3)". */
  private static final Pattern IN_A_CELL = Pattern.compile("\\tat \\.?(\\S*)\\(#(\\w+):(\\d+)\\)");

  private ErrorText() {}

  static List<String> of(Throwable error, List<String> lines, JShell shell) {
    List<String> shown = new ArrayList<>();
    if (error instanceof EvalException e && isRefusal(e)) {
      String.valueOf(e.getMessage()).lines().forEach(line -> shown.add(BOLD + line + CODE + "0m"));
      return shown;
    }
    lines.stream().limit(MOST_LINES).forEach(line -> shown.add(placed(recolored(line), shell)));
    if (lines.size() > MOST_LINES) {
      shown.add("... and " + Words.count(lines.size() - MOST_LINES, "more line"));
    }
    return shown;
  }

  /**
   * The kernel gives the number of a snippet, which a reader cannot see, so this quotes the line.
   */
  private static String placed(String line, JShell shell) {
    Matcher frame = IN_A_CELL.matcher(line);
    if (!frame.find()) {
      return line;
    }
    String method = frame.group(1);
    String place = "\tin " + (method.isEmpty() || method.contains("$") ? "a cell" : method) + ": ";
    return shell
        .snippets()
        .filter(snippet -> snippet.id().equals(frame.group(2)))
        .reduce((older, newer) -> newer) // the versions of a declaration share a number
        .flatMap(one -> one.source().lines().skip(Long.parseLong(frame.group(3)) - 1).findFirst())
        .map(source -> place + BOLD + PercentSigns.asTyped(source).strip() + CODE + "0m")
        .orElse(line);
  }

  /** The library's own refusals name the place, the value and what was expected. */
  private static boolean isRefusal(EvalException thrown) {
    StackTraceElement[] stack = thrown.getStackTrace();
    String type = thrown.getExceptionClassName();
    return type.matches(".*\\.(IllegalArgument|Input|UncheckedIO)Exception")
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
