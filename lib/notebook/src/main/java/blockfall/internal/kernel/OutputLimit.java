package blockfall.internal.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.Words;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;

/** Lets a cell print so much on the page, and keeps the rest for a fold under it. */
@SuppressWarnings("SystemOut")
final class OutputLimit {
  private static final int MOST_LINES = 1000;
  private static final int MOST_BYTES = 100_000;
  private static final int MOST_FOLDED = 300_000;

  private final ByteArrayOutputStream folded = new ByteArrayOutputStream();
  private long lines;
  private long bytes;
  private long linesPast;
  private boolean lost;

  /** Stands before the streams that the kernel has set up for this cell, and will take down. */
  OutputLimit() {
    System.setOut(limited(System.out));
    System.setErr(limited(System.err));
  }

  /** Returns the fold, if the cell printed too much, and forgets it. */
  synchronized Optional<Drawing> rest() {
    if (folded.size() == 0) {
      return Optional.empty();
    }
    String text = folded.toString(UTF_8);
    folded.reset();
    String summary =
        Words.format(
            "The cell printed %s more. %s",
            Words.count(Math.max(1, linesPast), "line"),
            lost ? "Here are the last of them." : "Here they are.");
    String box =
        Html.block("max-height:400px;overflow:auto", "<pre>" + Html.escape(text) + "</pre>");
    return Optional.of(
        new Drawing(Html.fold("blockfall-printed", summary, box), summary + "\n" + text));
  }

  private PrintStream limited(PrintStream page) {
    OutputStream gate =
        new FilterOutputStream(new BufferedOutputStream(page)) {
          @Override
          public void write(int b) throws IOException {
            if (admits(b)) {
              out.write(b);
            }
          }
        };
    return new PrintStream(gate, true, UTF_8);
  }

  /** Tells whether a byte still fits on the page, and else folds it. No letter is cut in two. */
  private synchronized boolean admits(int b) {
    if (folded.size() == 0 && lines < MOST_LINES && (bytes < MOST_BYTES || (b & 0xC0) == 0x80)) {
      bytes++;
      lines += b == '\n' ? 1 : 0;
      return true;
    }
    if (folded.size() > MOST_FOLDED) {
      byte[] all = folded.toByteArray();
      folded.reset();
      folded.write(all, all.length - MOST_FOLDED / 10, MOST_FOLDED / 10);
      lost = true;
    }
    folded.write(b);
    linesPast += b == '\n' ? 1 : 0;
    return false;
  }
}
