package blockfall.internal.kernel;

import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The kernel takes any line that starts with a % and a word for a magic. In a text block an escape
 * hides the sign, and in an expression that goes on from the line before, a space does.
 */
final class PercentSigns {
  private static final String ESCAPE = "\\045";

  /** A text block, or something else in which three quotes would not open one. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)(\"\"\".*?(?<!\\\\)\"\"\")|\"(?:[^\"\\\\\\v]++|\\\\.)*+\"|'\\\\?.'|//\\V*|/\\*.*?\\*/");

  private PercentSigns() {}

  static String shielded(String cell) {
    return cell.startsWith("%%") ? cell : remainders(inBlocks(cell, "%", ESCAPE));
  }

  static String asTyped(String source) {
    return inBlocks(source, ESCAPE, "%");
  }

  /** A magic stands where a statement could begin, so never straight after an operand. */
  private static String remainders(String cell) {
    StringJoiner shielded = new StringJoiner("\n");
    boolean afterOperand = false;
    for (String line : cell.split("\n", -1)) {
      boolean magic = !afterOperand && line.matches("([^%]*=)?\\s*%\\w.*\\R?");
      shielded.add(afterOperand ? line.replaceFirst("^\\s*%(?=\\w)", "$0 ") : line);
      String code =
          TOKEN.matcher(line).replaceAll(it -> it.group().startsWith("/") ? "" : "a").strip();
      afterOperand = code.isEmpty() ? afterOperand : !magic && code.matches(".*[\\w)\\]]");
    }
    return shielded.toString();
  }

  private static String inBlocks(String code, String from, String to) {
    Function<MatchResult, String> change =
        token ->
            token.group(1) == null
                ? "$0"
                : Matcher.quoteReplacement(token.group().replace(from, to));
    return TOKEN.matcher(code).replaceAll(change);
  }
}
