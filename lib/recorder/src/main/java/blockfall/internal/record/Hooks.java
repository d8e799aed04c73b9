package blockfall.internal.record;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What the code that {@link Probes} has rewritten calls. With no recorder, each does nothing. */
public final class Hooks {
  static volatile @Nullable Recorder listener;

  private Hooks() {}

  /** A method begins. */
  public static void enter(String className, String method, int line) {
    Recorder recorder = listener;
    if (recorder != null) {
      recorder.enter(className, method, line);
    }
  }

  /** A line begins, with these names in scope. */
  public static void line(int number, String scope) {
    tell((recorder, call) -> recorder.line(call, number, scope));
  }

  /** A parameter or local variable has a new value. */
  public static void set(@Nullable Object value, String name) {
    tell((recorder, call) -> call.set(name, value));
  }

  /** A static field is read or written. */
  public static void setStatic(@Nullable Object value, String name, boolean read) {
    tell((recorder, call) -> recorder.snapshots.setStatic(name, value, read));
  }

  /** Some cells are about to be read or written. A negative count means all that follow. */
  public static void touch(
      @Nullable Object array, int index, int count, boolean write, String pointer) {
    if (array != null && Heap.holds(array)) {
      int cells = count < 0 ? Heap.length(array) - index : count;
      tell(
          (recorder, call) ->
              call.touch(new Activation.Touch(array, index, cells, write, pointer)));
    }
  }

  /** A method returns, with a value unless it is void. */
  public static void leave(@Nullable Object value, boolean hasValue) {
    tell((recorder, call) -> recorder.leave(call, hasValue, value));
  }

  /** An exception leaves a method. The stack may be too full to link a lambda. */
  public static void threw(Throwable thrown) {
    Recorder recorder = listener;
    if (recorder != null) {
      recorder.threw(thrown);
    }
  }

  private static void tell(BiConsumer<Recorder, Activation> news) {
    Recorder recorder = listener;
    if (recorder != null) {
      recorder.hear(news);
    }
  }
}
