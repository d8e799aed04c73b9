package blockfall.internal.run;

/** What the placeholder of an exercise throws. */
public final class NotAttempted extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NotAttempted() {
    super("This exercise is not attempted yet: it still calls todo().");
  }

  /** Returns the name of the method that called the placeholder, or empty for a lambda. */
  String caller() {
    StackTraceElement[] stack = getStackTrace();
    String name = stack.length > 1 ? stack[1].getMethodName() : "";
    return name.contains("$") ? "" : name;
  }
}
