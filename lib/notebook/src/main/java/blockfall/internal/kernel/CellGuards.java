package blockfall.internal.kernel;

import blockfall.internal.run.ExitCalled;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Keeps the code that is typed into a notebook from taking the kernel with it.
 *
 * <p>Since Java 20 nothing can stop a thread that does not ask whether it should stop, so an
 * endless loop would hold a core until the kernel is restarted. This adds that question before
 * every backward jump, and at the start of every method that calls itself. It also turns {@code
 * System.exit} into an error.
 */
public final class CellGuards {
  /** An error, so that a learner's {@code catch (Exception e)} does not swallow it. */
  private static final class Stopped extends Error {
    private static final long serialVersionUID = 1;

    Stopped() {
      super("The loop was interrupted.");
    }
  }

  private static final String NAME = Type.getInternalName(CellGuards.class);

  private CellGuards() {}

  /** Called by the rewritten loops. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new Stopped();
    }
  }

  /** Called in place of {@code System.exit}. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int code) {
    throw new ExitCalled(code);
  }

  /** Called in place of {@code Runtime.exit} and {@code halt}. */
  public static void exit(Runtime unused, int code) {
    exit(code);
  }

  static byte[] rewrite(byte[] bytes) {
    ClassWriter writer = new ClassWriter(0); // the added calls leave the stack as it was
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
                return new Guarded(
                    name, super.visitMethod(access, name, descriptor, signature, exceptions));
              }
            },
            0);
    return writer.toByteArray();
  }

  private static final class Guarded extends MethodVisitor {
    private final String method;
    private final Set<Label> behind = new HashSet<>();

    Guarded(String method, MethodVisitor next) {
      super(Opcodes.ASM9, next);
      this.method = method;
    }

    @Override
    public void visitLabel(Label label) {
      behind.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (behind.contains(target)) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, "check", "()V", false);
      }
      super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if ((owner + "." + name).matches("java/lang/(System|Runtime)\\.(exit|halt)")) {
        String arguments = opcode == Opcodes.INVOKESTATIC ? "(I)V" : "(Ljava/lang/Runtime;I)V";
        super.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, "exit", arguments, false);
        return;
      }
      if (name.equals(method) && owner.startsWith("REPL/") && !name.equals("<init>")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, "check", "()V", false);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }
  }
}
