package blockfall.internal.run;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a run came to its end. */
public sealed interface Ending {
  /** A method returned a value. */
  record Returned(@Nullable Object value) implements Ending {}

  /** A method reached the placeholder of an exercise. */
  record ReachedTodo(String method) implements Ending {}

  record Threw(Throwable thrown) implements Ending {}

  /** A program ended by itself. If the code is 0, its output is its answer. */
  record Exited(int code) implements Ending {}

  /** A file's own top-level code ended the process before its function could be called. */
  record NotCalled() implements Ending {}

  record OutOfMemory() implements Ending {}

  /**
   * There was no answer in time.
   *
   * @param stack where a method was at that moment
   * @param stuck whether it could not be stopped
   */
  record TimedOut(Duration limit, List<StackTraceElement> stack, boolean stuck) implements Ending {
    public TimedOut(Duration limit) {
      this(limit, List.of(), false);
    }
  }

  /** A process was cut off for printing too much. */
  record Flooded() implements Ending {}
}
