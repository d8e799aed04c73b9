package blockfall.internal.kernel;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kernel takes a % for a magic even inside a text block. An escape hides it there. */
final class TextBlocks {
  private static final String ESCAPE = "\\045";

  /** A text block, or something else in which three quotes would not open one. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)(\"\"\".*?(?<!\\\\)\"\"\")|\"(?:[^\"\\\\\\n"
              + "]++|\\\\.)*+\"|'\\\\?.'|//[^\\n"
              + "]*|/\\*.*?\\*/");

  private TextBlocks() {}

  static String shielded(String cell) {
    return cell.startsWith("%%") ? cell : inBlocks(cell, "%", ESCAPE);
  }

  static String asTyped(String source) {
    return inBlocks(source, ESCAPE, "%");
  }

  private static String inBlocks(String code, String from, String to) {
    return TOKEN
        .matcher(code)
        .replaceAll(
            token ->
                Matcher.quoteReplacement(
                    token.group(1) == null ? token.group() : token.group().replace(from, to)));
  }
}
