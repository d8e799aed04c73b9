package blockfall.cli;

import blockfall.internal.task.Progress;

/** A progress bar on standard error. Where that is no terminal, it is a line every few seconds. */
final class TerminalBar implements Progress.Bar {
  private static final int WIDTH = 30;
  private static final long LINE_NANOS = 3_000_000_000L;

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal() needs Java 22
  private final boolean terminal = System.console() != null;

  private long lastLine = System.nanoTime();
  private int length;

  @Override
  public void show(String label, double fraction) {
    int filled = (int) (fraction * WIDTH);
    String line = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + label;
    if (terminal) {
      length = line.length();
      System.err.print("\r" + line);
    } else if (System.nanoTime() - lastLine > LINE_NANOS) {
      lastLine = System.nanoTime();
      System.err.println(line);
    }
  }

  @Override
  public void clear() {
    if (terminal) {
      System.err.print("\r" + " ".repeat(length) + "\r");
    }
  }
}
