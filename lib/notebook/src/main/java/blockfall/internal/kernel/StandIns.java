package blockfall.internal.kernel;

import blockfall.internal.checking.MethodCheck;
import blockfall.internal.mend.Code;
import blockfall.internal.mend.Mend;
import blockfall.internal.mend.MendSearch;
import blockfall.internal.mend.Workshop;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.Listing;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Inspection;
import blockfall.internal.run.Bytecode;
import blockfall.internal.run.JavaClasses;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Trials;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Runs edited copies of the code that a check has been handed, and leaves the cells as they are.
 * Meanwhile each of their methods first asks whether a copy stands in for it.
 */
public final class StandIns {
  private static final String COPY = "Copy";

  /** The classes that stand in, for one call and the threads that it starts. */
  private static final InheritableThreadLocal<ClassLoader> COPIES = new InheritableThreadLocal<>();

  /** Edits run in the kernel, which is not confined, so such code is left alone. */
  private static final Pattern REACHES_OUT =
      Pattern.compile("File|Path|Process|Runtime|Socket|UR[LI]|save|writeCsv|forName");

  private final List<SourceLine> lines = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder rest = new StringBuilder();
  private final String imports;

  /** Takes the declarations that ran as those to edit. The copy has the others as they are. */
  private StandIns(Cells cells, Set<Listing> ran) {
    List<Listing> others = new ArrayList<>();
    for (DeclarationSnippet declared : HandedOver.byRunningCell(cells).declarations()) {
      List<String> own = CellSources.typed(declared).lines().toList();
      Listing listing = new Listing(declared.name(), own, false);
      Optional<Listing> shown = // a class is listed with the imports above it
          ran.stream()
              .filter(one -> one.name().equals(listing.name()))
              .filter(one -> Collections.indexOfSubList(one.lines(), own) >= 0)
              .findFirst();
      if (shown.isPresent()) {
        int last = shown.get().lines().size();
        text.append(asMember(listing));
        IntStream.rangeClosed(last - own.size(), last).forEach(n -> lines.add(shown.get().line(n)));
      } else {
        others.add(listing);
      }
    }
    // Callers come before what they call.
    others.stream()
        .filter(other -> isNamed(other.name()))
        .forEachOrdered(other -> rest.append(asMember(other)));
    Stream<VarSnippet> named = cells.shell().variables().filter(one -> isNamed(one.name()));
    named
        .map(one -> one.source().replaceAll("(?s)//[^\\n]*|/\\*.*?\\*/|\\bstatic\\b", ""))
        .filter(source -> source.matches("[^=]*=[^a-z(]*")) // constants, which can be made again
        .distinct()
        .forEach(source -> rest.append("static ").append(source).append(";\n"));
    imports = cells.imports("java|blockfall");
  }

  static <I> Optional<Mend> mend(
      Cells cells, MethodCheck<I> check, Trials<I> trials, I failing, Inspection inside) {
    List<LineStep> steps = inside.recording().map(Recording::steps).orElse(List.of());
    Set<Listing> ran =
        steps.stream().map(step -> step.line().listing()).collect(Collectors.toSet());
    if (ran.isEmpty()
        || ran.stream().anyMatch(one -> REACHES_OUT.matcher("" + one.lines()).find())) {
      return Optional.empty();
    }
    StandIns copy = new StandIns(cells, ran);
    Code code = new Code(copy.text.toString(), "java", number -> copy.lines.get(number - 1));
    Workshop<I> workshop = (text, hasty) -> copy.build(text, check);
    return cells.rewritten(
        bytes -> Bytecode.rewrite(bytes, StandIns::divert),
        () -> MendSearch.find(trials, workshop, code, failing, inside.suspects()));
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

  private <I> Workshop.Version<I> build(String edited, MethodCheck<I> check) {
    String source = imports + "class " + COPY + " { " + edited + "\n" + rest + "}";
    Map<String, byte[]> classes = JavaClasses.compile(Map.of(COPY + ".java", source), true);
    classes.replaceAll((name, bytes) -> Bytecode.guarded(bytes, CellGuards.class));
    return (edit, input, limit) -> {
      Function<Duration, Attempt> call = check.calls().apply(input);
      System.setProperty("blockfall.edit", Integer.toString(edit));
      COPIES.set(JavaClasses.loader(classes));
      try {
        return call.apply(limit);
      } finally {
        COPIES.remove();
      }
    };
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

  private static void divert(ClassNode type, MethodNode method) {
    if (!method.name.matches("[^<$]*")) {
      return;
    }
    String handle = Type.getInternalName(MethodHandle.class);
    MethodNode first = new MethodNode();
    GeneratorAdapter code = new GeneratorAdapter(first, method.access, method.name, method.desc);
    Label asItIs = new Label();
    Stream.of(type.name.replaceFirst("REPL/\\$JShell\\$\\w+", COPY), method.name, method.desc)
        .forEach(code::push);
    String asking = "(" + "Ljava/lang/String;".repeat(3) + ")L" + handle + ";";
    first.instructions.add(Bytecode.callStatic(StandIns.class, "of", asking));
    code.dup();
    code.ifNull(asItIs);
    code.loadArgs();
    code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, handle, "invoke", method.desc, false);
    code.returnValue();
    code.mark(asItIs);
    first.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {handle});
    code.pop();
    method.instructions.insert(first.instructions);
  }
}
