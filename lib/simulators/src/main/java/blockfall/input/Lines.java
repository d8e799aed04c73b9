package blockfall.input;

import blockfall.internal.Require;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The lines of an input that are not blank, with odd spaces and wide letters made plain. */
final class Lines {
  private static final int LONGEST = 5_000_000; // the largest board fits on one line

  private final Reader reader;

  private final StringBuilder line = new StringBuilder();

  private boolean afterReturn;
  private long number;

  Lines(Reader reader) {
    this.reader = new BufferedReader(reader);
  }

  /** Returns the next line that is not blank, or null at the end. Its tabs may part cells. */
  @Nullable String next() {
    for (int c = read(); c >= 0; c = read()) {
      Require.notInterrupted();
      number++;
      line.setLength(0);
      for (; c >= 0 && c != '\n'; c = read()) {
        if (line.length() == LONGEST) {
          throw error("this line is too long. Expected at most %,d characters.", LONGEST);
        }
        if (c != 0xFEFF && c != 0x200B) { // marks that take no room
          line.append(c < 0x80 ? (char) c : plain(c));
        }
      }
      String text = line.toString().stripTrailing();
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

  InputException error(String cause, Object... values) {
    return new InputException(number(), cause, values);
  }

  /** Undoes a web page's spaces, and the full-width characters of an East Asian keyboard. */
  private static char plain(int c) {
    if (Character.isSpaceChar(c)) {
      return ' ';
    }
    return (char) (0xFF01 <= c && c <= 0xFF5E ? c - 0xFF01 + '!' : c);
  }

  /** Reads one character, with CRLF, CR and a word processor's line breaks as one line feed. */
  private int read() {
    try {
      int c = reader.read();
      c = afterReturn && c == '\n' ? reader.read() : c;
      afterReturn = c == '\r';
      return afterReturn || c == 0x0B || c == 0x85 || c == 0x2028 || c == 0x2029 ? '\n' : c;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
