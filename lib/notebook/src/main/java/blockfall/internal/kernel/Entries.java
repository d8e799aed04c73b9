package blockfall.internal.kernel;

import blockfall.internal.run.Bytecode;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Notes which methods some code enters: those of cells, and chosen ones of the library. */
public final class Entries {

  /**
   * The first call of a method.
   *
   * @param stack that method, and then its callers
   */
  record Entry(CellClass.Method method, List<StackTraceElement> stack) {
    boolean inLibrary() {
      return !method.className().startsWith("REPL.");
    }

    /** Names the call as the notebook wrote it, which in the library may lie some calls above. */
    String called() {
      StackTraceElement frame =
          belowTheCell().stream()
              .filter(call -> call.getClassName().matches("blockfall\\.(?!internal|check).*"))
              .reduce((inner, outer) -> outer)
              .orElse(stack.get(0));
      String type = frame.getClassName().replaceAll("REPL\\.\\$JShell\\$\\w+|\\$\\d+|.*[.$]", "");
      return (type.isEmpty() ? "" : type + ".") + frame.getMethodName();
    }

    /** Making a board in order to look at it does nobody's work. */
    private boolean onlyShows() {
      return belowTheCell().stream()
          .map(frame -> frame.getClassName() + " " + frame.getMethodName())
          .anyMatch(call -> call.matches("blockfall\\.view\\..*|.* (toString|of|parse|<.*>)"));
    }

    private List<StackTraceElement> belowTheCell() {
      return stack.stream()
          .takeWhile(frame -> !frame.getClassName().matches("REPL\\..*|.*\\.Entries"))
          .toList();
    }
  }

  private static final Map<String, String> IN_LIBRARY = new ConcurrentHashMap<>();

  // Calls are checked one at a time, and whatever threads a call starts belong to it. A plain field
  // costs other code next to nothing, and the calling thread is the one that sets it.
  private static @Nullable Entries current;

  private final Map<String, Entry> entered = Collections.synchronizedMap(new LinkedHashMap<>());
  private final Set<String> settled = ConcurrentHashMap.newKeySet();
  private List<String> library;

  /** Takes the classes of the library that are of interest. */
  Entries(Set<Class<?>> library) {
    this.library = library.stream().map(type -> type.getName() + " ").toList();
  }

  /** Called at the start of each rewritten method, with its class, name and descriptor. */
  public static void enter(String method) {
    Entries entries = current;
    if (entries != null && !entries.settled.contains(method) && entries.wants(method)) {
      String[] parts = method.split(" ", -1);
      List<StackTraceElement> stack = List.of(Thread.currentThread().getStackTrace());
      CellClass.Method called = new CellClass.Method(parts[0], parts[1], parts[2]);
      Entry entry = new Entry(called, stack.subList(2, stack.size()));
      if (!entry.onlyShows()) {
        entries.entered.put(method, entry);
        entries.library = entry.inLibrary() ? List.of() : entries.library; // one call tells all
      }
    }
  }

  /** Only a method of interest in the library has to be looked at each time. */
  private boolean wants(String method) {
    return library.stream().anyMatch(method::startsWith)
        || (settled.add(method) && method.startsWith("REPL."));
  }

  /** Has methods of the library announce themselves from now on, as those of cells always do. */
  static void plant(Agent agent, Map<Class<?>, String> library) {
    List<Class<?>> fresh =
        library.keySet().stream().filter(type -> !IN_LIBRARY.containsKey(type.getName())).toList();
    library.forEach((type, methods) -> IN_LIBRARY.put(type.getName(), methods));
    agent.rewrite(fresh, Entries::plant);
  }

  <T extends @Nullable Object> T during(Supplier<T> call) {
    current = this;
    try {
      return call.get();
    } finally {
      current = null;
    }
  }

  /** Returns the methods in the order in which they were first entered. */
  List<Entry> all() {
    return List.copyOf(entered.values());
  }

  static byte[] plant(byte[] bytes) {
    return Bytecode.rewrite(bytes, Entries::announce);
  }

  private static void announce(ClassNode type, MethodNode method) {
    String name = type.name.replace('/', '.');
    String chosen = IN_LIBRARY.get(name);
    boolean offered = Modifier.isPublic(method.access) && !Modifier.isStatic(method.access);
    if (!method.name.startsWith("<")
        && (chosen == null || (offered && method.name.matches(chosen)))) {
      method.instructions.insert(
          Bytecode.callStatic(Entries.class, "enter", "(Ljava/lang/String;)V"));
      method.instructions.insert(new LdcInsnNode(name + " " + method.name + " " + method.desc));
    }
  }
}
