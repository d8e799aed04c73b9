package blockfall.internal.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.run.Bytecode;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Rewrites the classes that JShell compiles from cells. All get {@link CellGuards}. Probes are
 * planted only while a run is being recorded, so other code runs at full speed.
 */
final class Agent implements ClassFileTransformer {
  /** The classes of cells, by their names with dots. */
  final Map<String, CellClass> cellClasses = new ConcurrentHashMap<>();

  private final Instrumentation jvm;
  private final Map<String, UnaryOperator<byte[]>> rewrites = new ConcurrentHashMap<>();

  private Agent(Instrumentation jvm) {
    this.jvm = jvm;
  }

  /** Applies to every cell that is run from now on. Empty if this JVM does not allow it. */
  @SuppressWarnings("SystemOut")
  static Optional<Agent> install() {
    PrintStream err = System.err;
    // The JVM announces every late agent in four red lines, which would open each notebook.
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      Agent agent = new Agent(ByteBuddyAgent.install());
      agent.jvm.addTransformer(agent, true);
      return Optional.of(agent);
    } catch (IllegalStateException | UnsupportedOperationException | LinkageError e) {
      return Optional.empty();
    } finally {
      System.setErr(err);
    }
  }

  /** Lets this library look into a package of the JDK. */
  void open(Class<?> inPackage) {
    Map<String, Set<Module>> opens =
        Map.of(inPackage.getPackageName(), Set.of(Agent.class.getModule()));
    jvm.redefineModule(inPackage.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
  }

  /** Loads classes again from their first bytes, through a rewrite. */
  synchronized void rewrite(List<Class<?>> classes, UnaryOperator<byte[]> rewrite) {
    classes.forEach(type -> rewrites.put(Type.getInternalName(type), rewrite));
    try {
      jvm.retransformClasses(classes.toArray(Class<?>[]::new));
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    } finally {
      rewrites.clear();
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    UnaryOperator<byte[]> rewrite = name == null ? null : rewrites.get(name);
    if (name == null || loader == null || !name.startsWith("REPL/")) {
      return rewrite == null ? null : rewrite.apply(bytes);
    }
    loader.setPackageAssertionStatus("REPL", true);
    cellClasses.computeIfAbsent(
        name.replace('/', '.'), dotted -> CellClass.of(dotted, loader, bytes));
    byte[] rewritten = rewrite == null ? bytes : rewrite.apply(bytes);
    return Entries.plant(Bytecode.guarded(rewritten, CellGuards.class));
  }
}
