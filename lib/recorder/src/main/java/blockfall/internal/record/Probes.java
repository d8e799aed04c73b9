package blockfall.internal.record;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Rewrites a class so that it tells {@link Hooks} what it does. Each method is emptied and written
 * again, with probes between its instructions. No probe leaves anything on the stack, so the frames
 * stay true, and what the method computes stays the same.
 */
public record Probes(
    String owner, MethodNode method, Predicate<String> isLearners, Variables variables)
    implements Opcodes {
  private static final Map<String, String> HOOKS =
      Stream.of(Hooks.class.getDeclaredMethods())
          .collect(Collectors.toMap(Method::getName, Type::getMethodDescriptor));

  /**
   * Returns the class with probes in every method that a person has written.
   *
   * @param isLearners tells, by internal name, whose static fields are worth showing
   */
  public static byte[] plant(byte[] bytes, Predicate<String> isLearners) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
    for (MethodNode method : type.methods) {
      boolean generated =
          (method.access & ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$");
      if (!generated && !method.name.equals("do_it$")) {
        new Probes(type.name, method, isLearners, new Variables(type.name, method)).rewrite();
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  private void rewrite() {
    List<AbstractInsnNode> all = List.of(method.instructions.toArray());
    int start = method.name.equals("<init>") ? constructed(all) : 0;
    AbstractInsnNode first =
        all.stream().filter(LineNumberNode.class::isInstance).findFirst().orElse(null);
    if (!(first instanceof LineNumberNode line) || start < 0) {
      return;
    }
    method.instructions.clear();
    all.subList(0, start).forEach(method.instructions::add);
    hook("enter", owner.replace('/', '.'), method.name, line.line);
    variables.inScope(0).forEach(this::set);
    LabelNode body = new LabelNode();
    method.instructions.add(body);
    rewrite(all.subList(start, all.size()), line);
    // One more handler, the last, sees every exception out.
    LabelNode handler = new LabelNode();
    method.tryCatchBlocks.add(new TryCatchBlockNode(body, handler, handler, null));
    method.instructions.add(handler);
    method.visitFrame(F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
    emit(DUP).hook("threw").emit(ATHROW);
  }

  /** A constructor is followed from the moment when its object exists, unless it ends there. */
  private static int constructed(List<AbstractInsnNode> all) {
    int unmade = 0;
    for (int at = 0; at < all.size(); at++) {
      unmade += all.get(at).getOpcode() == NEW ? 1 : 0;
      if (all.get(at) instanceof MethodInsnNode call
          && call.name.equals("<init>")
          && unmade-- == 0) {
        return all.get(at + 1).getOpcode() == RETURN ? -1 : at + 1;
      }
    }
    return 0;
  }

  private void rewrite(List<AbstractInsnNode> body, LineNumberNode firstLine) {
    LineNumberNode line = firstLine;
    boolean due = false; // a line has begun, and has no probe yet
    for (AbstractInsnNode node : body) {
      int opcode = node.getOpcode();
      if (node instanceof LineNumberNode number) {
        line = number;
        due = true;
      }
      // A frame may name a NEW by its label, so nothing may come between the two.
      if (opcode >= 0 && opcode != NEW && (due || loopsWithin(line, node))) {
        line(line, node);
        due = false;
      }
      before(node);
      method.instructions.add(node);
      after(node);
    }
  }

  /** A loop on one line takes a step each time round. */
  private boolean loopsWithin(LineNumberNode line, AbstractInsnNode node) {
    return node instanceof JumpInsnNode jump
        && variables.place(line.start) < variables.place(jump.label)
        && variables.place(jump.label) < variables.place(node);
  }

  private void before(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    String call = node instanceof MethodInsnNode called ? called.owner + "." + called.name : "";
    if (opcode == PUTSTATIC) {
      setStatic((FieldInsnNode) node, false);
    } else if (opcode == RETURN) {
      emit(ACONST_NULL).hook("leave", false);
    } else if (IRETURN <= opcode && opcode < RETURN) {
      copy(Type.getReturnType(method.desc)).hook("leave", true);
    } else if ((IALOAD <= opcode && opcode <= SALOAD) || call.matches("java/util/\\w*List\\.get")) {
      emit(DUP2).hook("touch", 1, false, variables.pointer(node, 0));
    } else if (opcode == LASTORE || opcode == DASTORE) {
      emit(DUP2_X2, POP2, DUP2_X2).hook("touch", 1, true, variables.pointer(node, 1));
    } else if ((IASTORE <= opcode && opcode <= SASTORE)
        || call.matches("java/util/\\w*List\\.set")) {
      // Array, index and value become array, index, value, array and index.
      emit(DUP_X2, POP, DUP2_X1).hook("touch", 1, true, variables.pointer(node, 1));
    } else if (call.matches("\\[.*\\.clone")) {
      emit(DUP).hook("touch", 0, -1, false, "");
    } else if (call.equals("java/lang/System.arraycopy") || call.equals("java/util/Arrays.fill")) {
      ranges(Type.getArgumentTypes(((MethodInsnNode) node).desc));
    }
  }

  private void after(AbstractInsnNode node) {
    if (node instanceof IincInsnNode increment) {
      variables.inSlot(increment.var, node).ifPresent(this::set);
    } else if (node instanceof VarInsnNode store && node.getOpcode() >= ISTORE) {
      variables.inSlot(store.var, node).ifPresent(this::set);
    } else if (node.getOpcode() == GETSTATIC) {
      setStatic((FieldInsnNode) node, true);
    }
  }

  /** The arguments of arraycopy or fill wait in spare slots while the hook hears about them. */
  private void ranges(Type[] types) {
    for (int i = types.length - 1; i >= 0; i--) {
      method.visitVarInsn(types[i].getOpcode(ISTORE), method.maxLocals + i);
    }
    switch (types.length) {
      case 2 -> load(types, 0).hook("touch", 0, -1, true, "");
      case 4 -> load(types, 0, 1, 2, 1).emit(ISUB).hook("touch", true, "");
      default -> {
        load(types, 0, 1, 4).hook("touch", false, "");
        load(types, 2, 3, 4).hook("touch", true, "");
      }
    }
    for (int i = 0; i < types.length; i++) {
      load(types, i);
    }
  }

  private void line(LineNumberNode number, AbstractInsnNode node) {
    Stream<String> names = variables.inScope(variables.place(node)).stream().map(one -> one.name);
    hook("line", number.line, names.collect(joining(" ", " ", " ")));
  }

  private void set(LocalVariableNode local) {
    Type type = Type.getType(local.desc);
    method.visitVarInsn(type.getOpcode(ILOAD), local.index);
    box(type).hook("set", local.name);
  }

  private void setStatic(FieldInsnNode field, boolean read) {
    if (isLearners.test(field.owner) && !field.name.contains("$")) {
      copy(Type.getType(field.desc)).hook("setStatic", field.name, read);
    }
  }

  private Probes emit(int... opcodes) {
    for (int opcode : opcodes) {
      method.visitInsn(opcode);
    }
    return this;
  }

  private Probes load(Type[] types, int... arguments) {
    for (int i : arguments) {
      method.visitVarInsn(types[i].getOpcode(ILOAD), method.maxLocals + i);
    }
    return this;
  }

  /** Pushes a copy of the value on top of the stack, as an object. */
  private Probes copy(Type type) {
    return emit(type.getSize() == 2 ? DUP2 : DUP).box(type);
  }

  private Probes box(Type type) {
    new GeneratorAdapter(method, method.access, method.name, method.desc).valueOf(type);
    return this;
  }

  /** Calls a hook. Its first arguments are on the stack, and these are the rest. */
  private Probes hook(String name, Object... constants) {
    Stream.of(constants).forEach(method::visitLdcInsn);
    method.visitMethodInsn(
        INVOKESTATIC, Type.getInternalName(Hooks.class), name, HOOKS.get(name), false);
    return this;
  }
}
