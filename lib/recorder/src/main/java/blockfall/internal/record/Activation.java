package blockfall.internal.record;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One call of a method that is being recorded: where it is, and what its variables hold. */
final class Activation {
  /** Some cells of an array that the current line has read or written. */
  record Touch(Object array, int index, int count, boolean write, String pointer) {
    LineStep.Access in(Heap heap) {
      return new LineStep.Access(heap.look(array), index, count, write, pointer);
    }
  }

  private static final int MOST_TOUCHES = 200;

  final @Nullable Activation caller;
  final String className;
  final String method;
  final int depth;
  final List<Touch> touches = new ArrayList<>();

  int line;
  int turn = 1; // how often its line has been begun or come back to, in the whole run
  boolean entering = true; // no line has begun yet
  boolean idle; // nothing has happened since a call came back

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final List<String> fresh = new ArrayList<>(); // the names set on this line
  private String scope = "";

  Activation(@Nullable Activation caller, String className, String method, int line) {
    this.caller = caller;
    this.className = className;
    this.method = method;
    this.line = line;
    this.depth = caller == null ? 0 : caller.depth + 1;
  }

  /** Begins a line, where the names in scope stand between spaces. */
  void begin(int number, String names) {
    line = number;
    scope = names;
    entering = false;
    idle = false;
    fresh.clear();
    touches.clear();
  }

  void set(String name, @Nullable Object value) {
    values.put(name, value);
    fresh.add(name);
    idle = false;
  }

  void touch(Touch touch) {
    if (touches.size() < MOST_TOUCHES) {
      touches.add(touch);
    }
    idle = false;
  }

  /** Returns what is in scope, with a variable that this line has just declared. */
  Map<String, @Nullable Object> variables() {
    Map<String, @Nullable Object> visible = new LinkedHashMap<>(values);
    visible.keySet().removeIf(name -> !scope.contains(" " + name + " ") && !fresh.contains(name));
    return visible;
  }

  boolean isLambda() {
    return method.startsWith("lambda$");
  }

  /** Returns the method's name as a person would say it. */
  String name() {
    if (method.startsWith("<")) {
      return className.substring(
          Math.max(className.lastIndexOf('$'), className.lastIndexOf('.')) + 1);
    }
    return isLambda() ? "lambda" : method;
  }
}
