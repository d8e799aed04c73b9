package blockfall.internal.record;

import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Builds the instructions for one call of {@link Hooks}, an argument at a time. */
final class HookCall {
  private static final List<Class<?>> BOXES =
      List.of(
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Float.class,
          Long.class,
          Double.class);

  private final InsnList code = new InsnList();

  HookCall constant(Object value) {
    code.add(new LdcInsnNode(value));
    return this;
  }

  HookCall load(Type type, int slot) {
    code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), slot));
    return this;
  }

  HookCall instruction(int opcode) {
    code.add(new InsnNode(opcode));
    return this;
  }

  /** Passes a copy of the value on top of the stack. */
  HookCall top(Type type) {
    return instruction(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP).boxed(type);
  }

  HookCall boxed(Type type) {
    if (type.getSort() < Type.ARRAY) {
      Type box = Type.getType(BOXES.get(type.getSort() - Type.BOOLEAN));
      code.add(
          new MethodInsnNode(
              Opcodes.INVOKESTATIC,
              box.getInternalName(),
              "valueOf",
              Type.getMethodDescriptor(box, type)));
    }
    return this;
  }

  InsnList call(String hook, Class<?>... parameters) {
    Type[] types = Stream.of(parameters).map(Type::getType).toArray(Type[]::new);
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(Hooks.class),
            hook,
            Type.getMethodDescriptor(Type.VOID_TYPE, types)));
    return code;
  }

  /** Ends a call whose array, index and count have been given. */
  InsnList touch(boolean write, String pointer) {
    return constant(write ? 1 : 0)
        .constant(pointer)
        .call("touch", Object.class, int.class, int.class, boolean.class, String.class);
  }
}
