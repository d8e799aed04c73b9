package blockfall.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of a line. Every character but a space belongs to exactly one. */
record Token(Kind kind, String text, long line) {
  /** In the order of the pattern's groups. The first that fits is taken. */
  enum Kind {
    COMMENT,
    OPEN,
    CLOSE,
    QUOTE,
    GAP,
    WORD
  }

  private static final List<Kind> KINDS = List.of(Kind.values());

  private static final Pattern PATTERN =
      Pattern.compile(
          String.join(
              "|",
              "(//.*|#++(?!\\S).*|/\\*.*)",
              // A bracket takes along what a program puts before it: "List.of(", "new int[] {".
              "(\\w++\\.\\w++\\(|new \\w++(?:\\[]){1,2} ?\\{|[\\[({])",
              "([\\])}])",
              "(\"(?:[^\"]++|\"\")*+\"|'[^']*+'|[“”][^“”]*+[“”]|[‘’][^‘’]*+[‘’])(?!\\w)",
              "([,;|/\\t])",
              // The slash in a spreadsheet's "N/A" or "#DIV/0!" parts nothing.
              "(#\\w++/\\d!|(?:[^\\s,;|/\\[\\](){}\"“”]++|(?<=\\p{L})/(?=\\p{L}))++|\\S)"));

  /** Returns how this token changes the number of open brackets. */
  int nesting() {
    return kind == Kind.OPEN ? 1 : kind == Kind.CLOSE ? -1 : 0;
  }

  static List<Token> of(String text, long line) {
    List<Token> tokens = new ArrayList<>();

    for (Matcher found = PATTERN.matcher(text); found.find(); ) {
      int group = 1;
      while (found.start(group) < 0) {
        group++;
      }
      Token token = new Token(KINDS.get(group - 1), found.group(), line);
      if (token.kind == Kind.QUOTE) {
        token.unquoteInto(tokens);
      } else {
        tokens.add(token);
      }
    }
    return tokens;
  }

  /**
   * Quotes round one word, or round a whole list as in a CSV cell, say nothing. Others hold their
   * words together, as brackets do.
   */
  private void unquoteInto(List<Token> tokens) {
    String inside = text.substring(1, text.length() - 1).replace("\"\"", "\"");
    List<Token> held = of(inside, line);
    if (held.size() == 1 || (!held.isEmpty() && held.get(0).kind == Kind.OPEN)) {
      tokens.addAll(held);
    } else {
      tokens.add(new Token(Kind.OPEN, "\"", line));
      tokens.addAll(held);
      tokens.add(new Token(Kind.CLOSE, "\"", line));
    }
  }
}
