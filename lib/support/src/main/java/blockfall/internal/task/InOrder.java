package blockfall.internal.task;

import blockfall.internal.Require;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Runs numbered jobs on several threads and hands their results over in order of number. */
public final class InOrder {

  private InOrder() {}

  /**
   * Runs jobs 0 to {@code count - 1}, a few at a time, until the receiver returns false. What the
   * receiver sees does not depend on the number of threads. On one, no job starts before its turn.
   */
  public static <T> void run(
      Context context, int count, IntFunction<T> job, Predicate<T> receiver) {
    run(context, count, job, receiver, () -> {});
  }

  /** The same, with something to do several times a second while this thread waits for a job. */
  public static <T> void run(
      Context context, int count, IntFunction<T> job, Predicate<T> receiver, Runnable waiting) {
    int ahead = 1 + 4 * (context.threads() - 1);
    ExecutorService pool = Executors.newFixedThreadPool(context.threads(), context::newThread);
    Deque<Future<T>> started = new ArrayDeque<>();
    try {
      int next = 0;
      do {
        while (next < count && started.size() < ahead) {
          int number = next++;
          started.add(pool.submit(() -> job.apply(number)));
        }
      } while (!started.isEmpty() && receiver.test(await(started.remove(), waiting)));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      Require.notInterrupted();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      stop(pool);
    }
  }

  private static <T> T await(Future<T> result, Runnable waiting)
      throws InterruptedException, ExecutionException {
    while (true) {
      try {
        return result.get(100, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        waiting.run();
      }
    }
  }

  /** Interrupts the jobs that are no longer wanted, and gives them a moment to tidy up. */
  private static void stop(ExecutorService pool) {
    pool.shutdownNow();
    boolean interrupted = Thread.interrupted();
    try {
      pool.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
