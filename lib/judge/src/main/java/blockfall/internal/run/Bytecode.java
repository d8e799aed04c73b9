package blockfall.internal.run;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads and rewrites compiled classes. */
public final class Bytecode {
  private Bytecode() {}

  public static ClassNode read(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    return type;
  }

  /** Returns a class after a change to each method that has code. The frames must stay true. */
  public static byte[] rewrite(byte[] bytes, BiConsumer<ClassNode, MethodNode> change) {
    ClassNode type = read(bytes);
    for (MethodNode method : type.methods) {
      if (method.instructions.size() > 0) {
        change.accept(type, method);
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  public static MethodInsnNode callStatic(Class<?> owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor);
  }

  /**
   * Makes a class one that can be stopped, and that cannot end the JVM. Since Java 20 nothing can
   * stop a thread that does not ask whether it should stop. So every method and every loop calls
   * the guard's {@code check()}, and the guard's {@code exit} takes the place of the system's.
   */
  public static byte[] guarded(byte[] bytes, Class<?> guard) {
    return rewrite(bytes, (type, method) -> guard(method, guard));
  }

  private static void guard(MethodNode method, Class<?> guard) {
    Set<AbstractInsnNode> passed = new HashSet<>();
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if ((passed.isEmpty() && !method.name.startsWith("<"))
          || (step instanceof JumpInsnNode jump && passed.contains(jump.label))) {
        method.instructions.insertBefore(step, callStatic(guard, "check", "()V"));
      }
      passed.add(step);
      if (step instanceof MethodInsnNode call
          && (call.owner + call.name).matches("java/lang/(System|Runtime)(exit|halt)")) {
        boolean onRuntime = call.getOpcode() == Opcodes.INVOKEVIRTUAL; // which is left on the stack
        method.instructions.insertBefore(call, callStatic(guard, "exit", "(I)V"));
        method.instructions.set(call, new InsnNode(onRuntime ? Opcodes.POP : Opcodes.NOP));
      } else if (guard == JavaServer.class
          && step instanceof FieldInsnNode field
          && (field.owner + field.name).matches("java/io/FileDescriptor(in|out)")) {
        field.owner = Type.getInternalName(guard);
      }
    }
  }
}
