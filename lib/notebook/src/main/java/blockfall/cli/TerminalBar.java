package blockfall.cli;

import blockfall.internal.task.Progress;
import blockfall.internal.task.Screen;

/** A progress bar on standard error. Where that is no terminal, it is a line every few seconds. */
final class TerminalBar implements Screen, Progress.Bar {
  private static final int WIDEST_BAR = 20;
  private static final int COLUMNS = 79; // a line that wraps cannot be drawn over
  private static final long LINE_NANOS = 3_000_000_000L;

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal() needs Java 22
  private final boolean terminal = System.console() != null;

  private long lastLine = System.nanoTime();
  private int length;

  @Override
  public Progress.Bar newBar() {
    return new TerminalBar();
  }

  @Override
  public void show(String label, double fraction) {
    String line = line(label, fraction);
    if (terminal) {
      System.err.print("\r" + line + " ".repeat(Math.max(0, length - line.length())));
      length = line.length();
    } else if (System.nanoTime() - lastLine > LINE_NANOS) {
      lastLine = System.nanoTime();
      System.err.println(line);
    }
  }

  /** The bar gives way to a long label. */
  static String line(String label, double fraction) {
    int width = Math.max(5, Math.min(WIDEST_BAR, COLUMNS - 3 - label.length()));
    int filled = (int) (fraction * width);
    String line = "[" + "#".repeat(filled) + "-".repeat(width - filled) + "] " + label;
    return line.substring(0, Math.min(COLUMNS, line.length()));
  }

  @Override
  public void clear() {
    if (terminal) {
      System.err.print("\r" + " ".repeat(length) + "\r");
    }
  }
}
