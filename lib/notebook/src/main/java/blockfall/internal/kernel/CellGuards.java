package blockfall.internal.kernel;

import blockfall.internal.run.ExitCalled;

/** What the code of cells calls, so that it cannot take the kernel with it. */
public final class CellGuards {
  private CellGuards() {}

  /** Called in every loop and method. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      // An error, so that a learner's catch (Exception e) does not swallow it.
      throw new Error("The loop was interrupted.");
    }
  }

  /** Called in place of {@code exit} and {@code halt}, of {@code System} and {@code Runtime}. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int code) {
    throw new ExitCalled(code);
  }
}
