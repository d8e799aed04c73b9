package blockfall.internal.run;

import static java.util.Objects.requireNonNull;

import blockfall.internal.task.Capture;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Calls a learner's method in this JVM, and survives whatever it throws, prints or fails to finish.
 */
public final class MethodRunner {
  private MethodRunner() {}

  /** Runs a method whose answer is its value, written out by the given function. */
  public static <T extends @Nullable Object> Run call(
      Context context, Callable<T> code, Function<T, String> answer, Duration limit) {
    return run(
        context,
        code,
        "",
        limit,
        (value, printed) -> new Run(new Ending.Returned(value), answer.apply(value), printed));
  }

  /** Runs a main method, whose answer is what it prints. */
  public static Run main(Context context, Callable<?> code, String input, Duration limit) {
    return run(
        context,
        code,
        input,
        limit,
        (value, printed) -> new Run(new Ending.Finished(), printed, ""));
  }

  /** One at a time, because the JVM has only one standard output. */
  private static synchronized <T extends @Nullable Object> Run run(
      Context context,
      Callable<T> code,
      String input,
      Duration limit,
      BiFunction<T, String, Run> done) {
    FutureTask<T> task = new FutureTask<>(code);
    Thread thread = context.newThread(task);
    try (Capture capture = new Capture(input)) {
      thread.start();
      try {
        return done.apply(task.get(limit.toNanos(), TimeUnit.NANOSECONDS), capture.output());
      } catch (ExecutionException e) {
        return new Run(ending(requireNonNull(e.getCause())), "", capture.output());
      } catch (TimeoutException e) {
        Ending.Fate fate = stop(thread) ? Ending.Fate.THREAD_STOPPED : Ending.Fate.STILL_RUNNING;
        return new Run(new Ending.TimedOut(limit, fate), "", "");
      } catch (InterruptedException e) {
        stop(thread);
        Thread.currentThread().interrupt();
        throw new CancellationException("Stopped by an interrupt.");
      }
    }
  }

  private static Ending ending(Throwable thrown) {
    if (thrown instanceof RuntimeException unresolved
        && thrown.getClass().getName().equals("jdk.jshell.spi.SPIResolutionException")) {
      throw unresolved; // a misspelled name, which only the kernel can point to
    }
    return thrown instanceof NotAttempted ? new Ending.ReachedTodo() : new Ending.Threw(thrown);
  }

  private static boolean stop(Thread thread) {
    thread.interrupt();
    try {
      thread.join(500);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return !thread.isAlive();
  }
}
