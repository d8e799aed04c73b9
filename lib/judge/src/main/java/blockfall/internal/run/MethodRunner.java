package blockfall.internal.run;

import static java.util.Objects.requireNonNull;

import blockfall.internal.task.Context;
import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calls a learner's method in this JVM, and survives what it throws, prints or never ends. */
public final class MethodRunner {
  /** Code that answers by printing. */
  public interface Main {
    void run() throws Exception;
  }

  private static final long TICK = 20;

  private MethodRunner() {}

  /** Runs a method whose answer is its value, written out by the given function. */
  public static <T extends @Nullable Object> Run call(
      Callable<T> code, Function<T, String> answer, Duration limit) {
    BiFunction<T, Capture, Run> done =
        (value, printed) ->
            new Run(new Ending.Returned(value), answer.apply(value), printed.all.text());
    return run(code, "", limit, done);
  }

  /** Runs a main method, whose answer is what it prints. It may end with System.exit. */
  public static Run main(Main code, String input, Duration limit) {
    Callable<Integer> program =
        () -> {
          try {
            code.run();
            return 0;
          } catch (ExitCalled exit) {
            return exit.code;
          }
        };
    BiFunction<Integer, Capture, Run> done =
        (exit, it) -> new Run(new Ending.Exited(exit), it.output.text(), it.errors.text());
    return run(program, input, limit, done);
  }

  /** One at a time, because the JVM has only one standard output. */
  private static synchronized <T extends @Nullable Object> Run run(
      Callable<T> code, String input, Duration limit, BiFunction<T, Capture, Run> done) {
    FutureTask<T> task = new FutureTask<>(code);
    Thread thread = Context.current().newThread(task);
    try (Capture capture = new Capture(input)) {
      thread.start();
      try {
        return done.apply(await(task, thread, limit), capture);
      } catch (ExecutionException e) {
        return new Run(ending(requireNonNull(e.getCause())), "", capture.all.text());
      } catch (TimeoutException e) {
        List<StackTraceElement> stack = List.of(thread.getStackTrace());
        return new Run(new Ending.TimedOut(limit, stack, !stop(thread)), "", capture.all.text());
      } catch (InterruptedException e) {
        stop(thread);
        Thread.currentThread().interrupt();
        throw new CancellationException("Stopped by an interrupt.");
      }
    }
  }

  /** Time is processor time, so that a busy machine makes nobody late. Sleep has its own limit. */
  private static <T extends @Nullable Object> T await(
      FutureTask<T> task, Thread thread, Duration limit)
      throws ExecutionException, InterruptedException, TimeoutException {
    long asleep = 0;
    for (long waited = 0; ; waited += TICK) {
      try {
        return task.get(TICK, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        asleep += thread.getState() == Thread.State.RUNNABLE ? 0 : TICK;
        if (!task.isDone()
            && (nanosUsed(thread) > limit.toNanos()
                || asleep > 2 * limit.toMillis()
                || waited > 60 * limit.toMillis())) {
          throw notYet;
        }
      }
    }
  }

  @SuppressWarnings("deprecation") // threadId came with Java 19
  private static long nanosUsed(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
  }

  private static Ending ending(Throwable thrown) {
    if (thrown instanceof RuntimeException unresolved
        && thrown.getClass().getName().equals("jdk.jshell.spi.SPIResolutionException")) {
      throw unresolved; // a misspelled name, which only the kernel can point to
    }
    thrown.setStackTrace(thrown.getStackTrace()); // a rewrite of its classes would lose the lines
    return thrown instanceof NotAttempted todo
        ? new Ending.ReachedTodo(todo.caller())
        : new Ending.Threw(thrown);
  }

  private static boolean stop(Thread thread) {
    thread.interrupt();
    Uninterruptibles.joinUninterruptibly(thread, Duration.ofMillis(500));
    return !thread.isAlive();
  }
}
