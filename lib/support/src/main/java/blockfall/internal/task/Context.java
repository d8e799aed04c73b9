package blockfall.internal.task;

import java.util.Objects;

/**
 * The surroundings of a piece of work: the screen for its progress and pictures, the threads that
 * it may use, and whether what it shows is being captured as text.
 *
 * <p>A public method, which has no parameter for it, asks for the {@link #current} context and
 * passes it down. Threads get theirs from the context that starts them, so a learner's method that
 * calls back into the library is still inside the check that called it.
 */
public record Context(Screen screen, int threads, boolean captured) {
  private static final ThreadLocal<Context> OF_THREAD = new ThreadLocal<>();
  private static final long STACK_BYTES = 64 << 20; // as much as a judge gives
  private static volatile Context ofProcess = on(Screen.PLAIN);

  /** Returns a context with a thread for each core. */
  public static Context on(Screen screen) {
    return new Context(screen, Math.min(256, Runtime.getRuntime().availableProcessors()), false);
  }

  /** Returns the context that started this thread, or else that of the whole process. */
  public static Context current() {
    return Objects.requireNonNullElse(OF_THREAD.get(), ofProcess);
  }

  /** Serves every thread that no context has started, such as those of a kernel's cells. */
  public void makeDefault() {
    ofProcess = this;
  }

  /** Returns this context with that many threads. */
  public Context withThreads(int count) {
    return new Context(screen, count, captured);
  }

  /** Starts a task with a progress bar. */
  public Progress progress(String label) {
    return new Progress(screen, label, System::nanoTime);
  }

  /**
   * Shows a picture. One of many jobs prints it, so that a check can keep only the failing case's.
   */
  public void show(String html, String text) {
    (captured ? Screen.PLAIN : screen).show(html, text);
  }

  /** Returns a thread for one of many jobs. It does not keep the JVM alive. */
  public Thread newThread(Runnable work) {
    Runnable inside =
        () -> {
          OF_THREAD.set(new Context(screen, threads, true));
          work.run();
        };
    Thread thread = new Thread(null, inside, "blockfall", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
