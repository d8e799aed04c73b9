package blockfall.internal.run;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a run came to its end. */
public sealed interface Ending {
  /** What became of code that ran out of time. */
  enum Fate {
    PROCESS_ENDED,
    THREAD_STOPPED,
    STILL_RUNNING
  }

  /** A method returned a value. */
  record Returned(@Nullable Object value) implements Ending {}

  /** A program finished, and its output is its answer. */
  record Finished() implements Ending {}

  /** A method reached the placeholder of an exercise. */
  record ReachedTodo(String method) implements Ending {}

  /** A method threw something. */
  record Threw(Throwable thrown) implements Ending {}

  /** A process ended with a code other than 0. */
  record Exited(int code) implements Ending {}

  /** A file's own top-level code ended the process before its function could be called. */
  record NotCalled() implements Ending {}

  /** A process was ended for using more than so many megabytes. */
  record OutOfMemory(int megabytes) implements Ending {}

  /** There was no answer in time. The stack is where a method was at that moment. */
  record TimedOut(Duration limit, Fate fate, List<StackTraceElement> stack) implements Ending {
    /** Makes one with no stack. */
    public TimedOut(Duration limit, Fate fate) {
      this(limit, fate, List.of());
    }
  }

  /** A process was cut off for printing too much. */
  record Flooded() implements Ending {}
}
