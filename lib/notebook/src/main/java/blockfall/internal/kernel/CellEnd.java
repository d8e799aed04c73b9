package blockfall.internal.kernel;

import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;

/**
 * Has the kernel do something as the running cell ends. After an interrupt the kernel does not wait
 * for the cell's thread, and drops whatever that thread sends, so the thread cannot tidy up itself.
 */
final class CellEnd {
  private CellEnd() {}

  /** Does nothing where there is no running cell. */
  static void defer(Runnable action) {
    try {
      Object display =
          LiveNotebook.joined().map(notebook -> notebook.kernel().getIO().display).orElse(null);
      if (display != null
          && LiveNotebook.field(display, "env") instanceof ShellReplyEnvironment cell) {
        cell.defer(action);
      }
    } catch (ReflectiveOperationException anotherKernel) {
      // The action's owner will do it a moment later.
    }
  }
}
