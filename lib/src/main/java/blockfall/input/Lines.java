package blockfall.input;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of an input that are not blank, with every kind of space turned into a plain one. */
final class Lines {
  private static final int LONGEST = 5_000_000; // the largest board fits on one line

  /** A label as problem pages and editors write it. A row of letters never looks like this. */
  private static final Pattern HEADING =
      Pattern.compile(
          "^(#|//)|[가-힣]{2}|^[^\"']*:$"
              + "|^\\W*(?i:sample|example|input|output|test|case)(?i:case|input)?([ _#:-]+\\w|\\d)"
              + "|^\\W*(Sample|Example|Input|Output)\\W*$"
              + "|^[A-Z][a-z]{2,} [^\"']*$"
              + "|^(?i:t[ ,;]+x[ ,;]+y|[| ]*m[|, ]+n[|, ]+board[|, ]*(answer|result|return)?[| ]*)$"
              + "|^[-=|: ]{3,}$");

  private final Reader reader;
  private final char[] buffer = new char[8192];
  private final StringBuilder line = new StringBuilder();
  private int position;
  private int limit;
  private boolean afterReturn;
  private long number;

  Lines(Reader reader) {
    this.reader = reader;
  }

  static boolean isHeading(String line) {
    return line.length() <= 200 && HEADING.matcher(line).find();
  }

  /** Returns the next line that is not blank, trimmed, or null at the end. */
  @Nullable String next() {
    for (int c = read(); c >= 0; c = read()) {
      number++;
      line.setLength(0);
      for (; c >= 0 && c != '\n'; c = read()) {
        if (line.length() == LONGEST) {
          throw error(
              Words.format("this line is too long. Expected at most %,d characters.", LONGEST));
        }
        if (c != 0xFEFF && c != 0x200B) { // marks that take no room
          line.append(c == '\t' || Character.isSpaceChar(c) ? ' ' : (char) c);
        }
      }
      String text = line.toString().strip();
      if (!text.isEmpty()) {
        return text;
      }
    }
    return null;
  }

  /** Returns the number of the line last read, from 1. */
  long number() {
    return Math.max(1, number);
  }

  InputException error(String cause) {
    return new InputException(number(), cause);
  }

  InputException secondCase(String found) {
    return error(
        Words.quote(found)
            + " looks like the start of another case, or of an answer. Expected one input alone.");
  }

  /** Reads one character, with CRLF and CR as one line feed. */
  private int read() {
    if (position == limit) {
      Require.notInterrupted();
      try {
        limit = Math.max(0, reader.read(buffer));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      position = 0;
      if (limit == 0) {
        return -1;
      }
    }
    char c = buffer[position++];
    boolean secondHalf = afterReturn && c == '\n';
    afterReturn = c == '\r';
    if (secondHalf) {
      return read();
    }
    return afterReturn ? '\n' : c;
  }
}
