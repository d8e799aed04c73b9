package blockfall.internal.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes the loops that are typed into a notebook obey an interrupt.
 *
 * <p>Since Java 20 nothing can stop a thread that does not ask whether it should stop, so a
 * learner's endless loop would hold a core until the kernel is restarted. This adds that question
 * before every backward jump, in the classes that JShell compiles from cells and in no others.
 */
public final class StoppableLoops implements ClassFileTransformer {
  /** An error, so that a learner's {@code catch (Exception e)} does not swallow it. */
  private static final class Stopped extends Error {
    private static final long serialVersionUID = 1;

    Stopped() {
      super("The loop was interrupted.");
    }
  }

  private static final AtomicBoolean INSTALLED = new AtomicBoolean();

  private StoppableLoops() {}

  /** Applies to every cell that is run from now on. Returns false if this JVM does not allow it. */
  @SuppressWarnings("SystemOut")
  public static boolean install() {
    PrintStream err = System.err;
    // The JVM announces every late agent in four red lines, which would open each notebook.
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      if (!INSTALLED.get()) {
        ByteBuddyAgent.install().addTransformer(new StoppableLoops());
        INSTALLED.set(true);
      }
      return true;
    } catch (IllegalStateException | LinkageError e) {
      return false;
    } finally {
      System.setErr(err);
    }
  }

  /** Called by the rewritten loops. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new Stopped();
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    return name != null && name.startsWith("REPL/") ? rewrite(bytes) : null;
  }

  private static byte[] rewrite(byte[] bytes) {
    ClassWriter writer = new ClassWriter(0); // the added call leaves the stack as it was
    new ClassReader(bytes)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access,
                  String name,
                  String descriptor,
                  String signature,
                  String[] exceptions) {
                return new Loops(
                    super.visitMethod(access, name, descriptor, signature, exceptions));
              }
            },
            0);
    return writer.toByteArray();
  }

  private static final class Loops extends MethodVisitor {
    private final Set<Label> behind = new HashSet<>();

    Loops(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitLabel(Label label) {
      behind.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (behind.contains(target)) {
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            "blockfall/internal/kernel/StoppableLoops",
            "check",
            "()V",
            false);
      }
      super.visitJumpInsn(opcode, target);
    }
  }
}
