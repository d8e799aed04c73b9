package blockfall.internal.record;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the code that {@link Probes} has rewritten calls. With no recorder, each does nothing. */
public final class Hooks {
  private static volatile @Nullable Recorder recorder;

  private Hooks() {}

  static void reportTo(@Nullable Recorder listener) {
    recorder = listener;
  }

  /** A method begins. */
  public static void enter(String className, String method, int line) {
    tell(to -> to.enter(className, method, line));
  }

  /** A line begins, with these names in scope. */
  public static void line(int number, String scope) {
    tell(to -> to.line(number, scope));
  }

  /** A parameter or local variable has a new value. */
  public static void set(@Nullable Object value, String name) {
    tell(to -> to.set(name, value));
  }

  /** A static field is read or written. */
  public static void setStatic(@Nullable Object value, String name, boolean read) {
    tell(to -> to.setStatic(name, value, read));
  }

  /** Some cells are about to be read or written. A negative count means all that follow. */
  public static void touch(
      @Nullable Object array, int index, int count, boolean write, String pointer) {
    if (array != null && Heap.holds(array)) {
      int cells = count < 0 ? Heap.length(array) - index : count;
      tell(to -> to.touch(new Activation.Touch(array, index, cells, write, pointer)));
    }
  }

  /** A method returns a value. */
  public static void leave(@Nullable Object value) {
    tell(to -> to.leave(true, value));
  }

  /** A void method returns. */
  public static void leave() {
    tell(to -> to.leave(false, null));
  }

  /** An exception leaves a method. */
  public static void threw(Throwable thrown) {
    tell(to -> to.threw(thrown));
  }

  private static void tell(Consumer<Recorder> news) {
    Recorder listener = recorder;
    if (listener != null) {
      news.accept(listener);
    }
  }
}
