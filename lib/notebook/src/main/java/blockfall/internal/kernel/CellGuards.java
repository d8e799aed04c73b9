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

  /** Called in place of {@code System.exit}. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int code) {
    throw new ExitCalled(code);
  }

  /** Called in place of {@code Runtime.exit} and {@code halt}. */
  public static void exit(Runtime unused, int code) {
    exit(code);
  }
}
