package blockfall.internal.kernel;

import static java.util.stream.Collectors.joining;

import blockfall.internal.mend.Draft;
import blockfall.internal.record.Listing;
import blockfall.internal.record.SourceLine;
import blockfall.internal.run.JavaClasses;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Runs edited copies of the code that a check has been handed, and leaves the cells as they are.
 * Until this is closed, each of their methods first asks whether a copy stands in for it.
 */
public final class StandIns implements Draft {
  private static final String COPY = "Copy";

  /** The classes that stand in, for one call and the threads that it starts. */
  private static final InheritableThreadLocal<ClassLoader> COPIES = new InheritableThreadLocal<>();

  private final Agent agent;
  private final List<Class<?>> diverted;
  private final List<SourceLine> lines = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder rest = new StringBuilder();
  private final String imports;

  /** Takes the declarations that ran as those to edit. The copy has the others as they are. */
  StandIns(Agent agent, JShell shell, CellSources sources, Set<Listing> ran) {
    this.agent = agent;
    List<Listing> others = new ArrayList<>();
    for (Snippet snippet : HandedOver.byRunningCell(agent.cellClasses(), sources).reached()) {
      if (snippet instanceof DeclarationSnippet declared && !(snippet instanceof VarSnippet)) {
        Listing listing =
            new Listing(declared.name(), CellSources.typed(snippet).lines().toList(), false);
        // A class is listed with the imports above it.
        Optional<Listing> shown =
            ran.stream()
                .filter(
                    one ->
                        one.name().equals(listing.name())
                            && Collections.indexOfSubList(one.lines(), listing.lines()) >= 0)
                .findFirst();
        if (shown.isPresent()) {
          int last = shown.get().lines().size();
          text.append(asMember(listing));
          IntStream.rangeClosed(last - listing.lines().size(), last)
              .mapToObj(shown.get()::line)
              .forEach(lines::add);
        } else {
          others.add(listing);
        }
      }
    }
    // Callers come before what they call.
    others.stream()
        .filter(other -> isNamed(other.name()))
        .forEachOrdered(other -> rest.append(asMember(other)));
    shell
        .variables()
        .filter(one -> isNamed(one.name()))
        .map(one -> one.source().replaceAll("(?s)//[^\\n]*|/\\*.*?\\*/|\\bstatic\\b", ""))
        .filter(source -> source.matches("[^=]*=[^a-z(]*")) // constants, which can be made again
        .distinct()
        .forEach(source -> rest.append("static ").append(source).append(";\n"));
    imports =
        shell
            .imports()
            .filter(one -> one.fullname().matches("(java|blockfall)\\..*"))
            .map(one -> one.source().replaceAll("(?s).*?(import [^;]*).*", "$1; "))
            .collect(joining());
    diverted =
        agent.cellClasses().values().stream()
            .filter(type -> type.hasCode() && sources.has(type.name()))
            .<Class<?>>map(CellClass::load)
            .toList();
    agent.rewrite(diverted, StandIns::divert);
  }

  /** Returns a declaration after one line, which makes it static. */
  private static String asMember(Listing listing) {
    String typed = String.join("\n", listing.lines()) + "\n";
    return (typed.replaceAll("//.*", "").matches("(?s)[^({]*\\bstatic\\s.*") ? "\n" : "static\n")
        + typed;
  }

  private boolean isNamed(String name) {
    return Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(text + "\n" + rest).find();
  }

  @Override
  public String text() {
    return text.toString();
  }

  @Override
  public SourceLine line(int number) {
    return lines.get(number - 1);
  }

  @Override
  public Copy compile(String edited) {
    Map<String, byte[]> classes =
        JavaClasses.compile(
            Map.of(COPY + ".java", imports + "class " + COPY + " { " + edited + "\n" + rest + "}"),
            true);
    classes.replaceAll((name, bytes) -> CellGuards.rewrite(bytes));
    return new Copy() {
      @Override
      public <T> T during(int edit, Supplier<T> call) {
        System.setProperty("blockfall.edit", Integer.toString(edit));
        COPIES.set(
            new ClassLoader(StandIns.class.getClassLoader()) { // anew, and so are static fields
              @Override
              protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                return bytes == null
                    ? super.findClass(name)
                    : defineClass(name, bytes, 0, bytes.length);
              }
            });
        try {
          return call.get();
        } finally {
          COPIES.remove();
        }
      }
    };
  }

  @Override
  public void close() {
    agent.rewrite(diverted, bytes -> bytes);
  }

  /** Called by the rewritten methods. Returns what stands in for one, if anything does. */
  public static @Nullable MethodHandle of(String type, String name, String descriptor) {
    ClassLoader copies = COPIES.get();
    try {
      for (Method method :
          copies == null ? new Method[0] : copies.loadClass(type).getDeclaredMethods()) {
        if (method.getName().equals(name) && Type.getMethodDescriptor(method).equals(descriptor)) {
          method.setAccessible(true);
          MethodHandle handle = MethodHandles.lookup().unreflect(method);
          if (Modifier.isStatic(method.getModifiers())) {
            return handle;
          }
          Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
          constructor.setAccessible(true);
          return handle.bindTo(constructor.newInstance());
        }
      }
    } catch (ReflectiveOperationException notCopied) {
      // it runs as it is
    }
    return null;
  }

  private static byte[] divert(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    String handle = Type.getInternalName(MethodHandle.class);
    for (MethodNode method : type.methods) {
      if (method.instructions.size() > 0 && method.name.matches("[^<$]*")) {
        MethodNode first = new MethodNode();
        Label asItIs = new Label();
        Stream.of(type.name.replaceFirst("REPL/\\$JShell\\$\\w+", COPY), method.name, method.desc)
            .forEach(first::visitLdcInsn);
        first.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(StandIns.class),
            "of",
            "(" + "Ljava/lang/String;".repeat(3) + ")L" + handle + ";",
            false);
        first.visitInsn(Opcodes.DUP);
        first.visitJumpInsn(Opcodes.IFNULL, asItIs);
        int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        for (Type argument : Type.getArgumentTypes(method.desc)) {
          first.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
          slot += argument.getSize();
        }
        first.visitMethodInsn(Opcodes.INVOKEVIRTUAL, handle, "invoke", method.desc, false);
        first.visitInsn(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN));
        first.visitLabel(asItIs);
        first.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {handle});
        first.visitInsn(Opcodes.POP);
        method.instructions.insert(first.instructions);
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }
}
