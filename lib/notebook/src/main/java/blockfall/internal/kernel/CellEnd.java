package blockfall.internal.kernel;

import java.lang.reflect.Field;

/**
 * Has the kernel do something as the running cell ends. After an interrupt the kernel does not wait
 * for the cell's thread, and drops whatever that thread sends, so the thread cannot tidy up itself.
 */
final class CellEnd {
  private CellEnd() {}

  /** Returns false where there is no IJava kernel, or no running cell. */
  static boolean defer(Runnable action) {
    try {
      Class<?> ijava =
          Class.forName(
              "io.github.spencerpark.ijava.IJava", false, ClassLoader.getSystemClassLoader());
      Object kernel = ijava.getMethod("getKernelInstance").invoke(null);
      Object io =
          ijava.getMethod("getKernelInstance").getReturnType().getMethod("getIO").invoke(kernel);
      Object display = io.getClass().getField("display").get(io);
      Field reply = display.getClass().getDeclaredField("env");
      reply.setAccessible(true);
      Object cell = reply.get(display);
      if (cell != null) {
        cell.getClass().getMethod("defer", Runnable.class).invoke(cell, action);
      }
      return cell != null;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
