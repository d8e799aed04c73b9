package blockfall.internal.task;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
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
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      pool.shutdownNow(); // the jobs that are no longer wanted get a moment to tidy up
      var unusedEnded =
          Uninterruptibles.awaitTerminationUninterruptibly(pool, Duration.ofSeconds(2));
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
}
