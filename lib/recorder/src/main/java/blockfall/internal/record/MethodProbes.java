package blockfall.internal.record;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Plants the probes in one method. None leaves anything on the stack, so its frames stay true. */
final class MethodProbes {
  private static final Type OBJECT = Type.getType(Object.class);

  private final String owner;
  private final MethodNode method;
  private final Predicate<String> isLearners;
  private final InsnList code;
  private final List<LocalVariableNode> locals;
  private final List<Runnable> insertions = new ArrayList<>(); // made last, as they move the rest

  MethodProbes(String owner, MethodNode method, Predicate<String> isLearners) {
    this.owner = owner;
    this.method = method;
    this.isLearners = isLearners;
    this.code = method.instructions;
    this.locals = method.localVariables == null ? List.of() : method.localVariables;
  }

  void plant() throws AnalyzerException {
    List<AbstractInsnNode> all = List.of(code.toArray());
    Optional<LineNumberNode> firstLine =
        all.stream()
            .filter(LineNumberNode.class::isInstance)
            .map(LineNumberNode.class::cast)
            .findFirst();
    int start = bodyStart(all);
    if (firstLine.isEmpty() || start < 0) {
      return;
    }
    IndexVariables indexes = new IndexVariables(owner, method);
    int line = firstLine.get().line;
    int lineStart = 0;
    for (int at = start; at < all.size(); at++) {
      AbstractInsnNode node = all.get(at);
      if (node instanceof LineNumberNode number) {
        line = number.line;
        lineStart = code.indexOf(number.start);
        AbstractInsnNode first = next(node);
        // A frame may name a NEW by its label, so nothing may come between the two.
        if (first.getOpcode() == Opcodes.NEW) {
          after(first, line(line, first));
        } else {
          before(first, line(line, first));
        }
      } else if (node instanceof JumpInsnNode jump
          && lineStart < code.indexOf(jump.label)
          && code.indexOf(jump.label) < at) {
        before(node, line(line, node)); // a loop on one line takes a step each time round
      } else {
        probeVariables(node);
        probeCells(node, indexes);
      }
    }
    InsnList entry = entry(firstLine.get().line);
    insertions.forEach(Runnable::run);
    surround(start == 0 ? null : all.get(start - 1), entry);
  }

  /** A constructor is followed from the moment when its object exists. */
  private int bodyStart(List<AbstractInsnNode> all) {
    int unmade = 0;
    for (int at = 0; at < all.size() && method.name.equals("<init>"); at++) {
      unmade += all.get(at).getOpcode() == Opcodes.NEW ? 1 : 0;
      if (all.get(at) instanceof MethodInsnNode call
          && call.name.equals("<init>")
          && unmade-- == 0) {
        return all.get(at + 1).getOpcode() == Opcodes.RETURN ? -1 : at + 1;
      }
    }
    return 0;
  }

  private InsnList entry(int line) {
    InsnList entry =
        new HookCall()
            .constant(owner.replace('/', '.'))
            .constant(method.name)
            .constant(line)
            .call("enter", String.class, String.class, int.class);
    locals.stream()
        .filter(local -> code.indexOf(local.start) == 0)
        .forEach(local -> entry.add(set(local)));
    return entry;
  }

  /** Puts the entry first, and a handler that sees every exception out last. */
  private void surround(@Nullable AbstractInsnNode prologueEnd, InsnList entry) {
    LabelNode from = new LabelNode();
    LabelNode handler = new LabelNode();
    entry.add(from);
    if (prologueEnd == null) {
      code.insert(entry);
    } else {
      code.insert(prologueEnd, entry);
    }
    code.add(handler);
    code.add(
        new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
    code.add(new HookCall().instruction(Opcodes.DUP).call("threw", Throwable.class));
    code.add(new InsnNode(Opcodes.ATHROW));
    method.tryCatchBlocks.add(new TryCatchBlockNode(from, handler, handler, null));
  }

  private void probeVariables(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (node instanceof IincInsnNode increment) {
      local(increment.var, node).ifPresent(local -> after(node, set(local)));
    } else if (node instanceof VarInsnNode store && opcode >= Opcodes.ISTORE) {
      local(store.var, node).ifPresent(local -> after(node, set(local)));
    } else if (node instanceof FieldInsnNode field
        && opcode <= Opcodes.PUTSTATIC
        && isLearners.test(field.owner)
        && !field.name.contains("$")) {
      InsnList probe =
          new HookCall()
              .top(Type.getType(field.desc))
              .constant(field.name)
              .constant(opcode == Opcodes.GETSTATIC ? 1 : 0)
              .call("setStatic", Object.class, String.class, boolean.class);
      if (opcode == Opcodes.GETSTATIC) {
        after(node, probe);
      } else {
        before(node, probe);
      }
    } else if (opcode == Opcodes.RETURN) {
      before(node, new HookCall().call("leave"));
    } else if (Opcodes.IRETURN <= opcode && opcode < Opcodes.RETURN) {
      before(node, new HookCall().top(Type.getReturnType(method.desc)).call("leave", Object.class));
    }
  }

  private void probeCells(AbstractInsnNode node, IndexVariables indexes) {
    int opcode = node.getOpcode();
    String call = node instanceof MethodInsnNode called ? called.owner + "." + called.name : "";
    if ((Opcodes.IALOAD <= opcode && opcode <= Opcodes.SALOAD)
        || call.matches("java/util/\\w*List\\.get")) {
      before(
          node,
          new HookCall()
              .instruction(Opcodes.DUP2)
              .constant(1)
              .touch(false, pointer(indexes, node, 0)));
    } else if ((Opcodes.IASTORE <= opcode && opcode <= Opcodes.SASTORE)
        || call.matches("java/util/\\w*List\\.set")) {
      boolean wide = opcode == Opcodes.LASTORE || opcode == Opcodes.DASTORE;
      // Array, index and value become array, index, value, array and index.
      HookCall copy =
          wide
              ? new HookCall()
                  .instruction(Opcodes.DUP2_X2)
                  .instruction(Opcodes.POP2)
                  .instruction(Opcodes.DUP2_X2)
              : new HookCall()
                  .instruction(Opcodes.DUP_X2)
                  .instruction(Opcodes.POP)
                  .instruction(Opcodes.DUP2_X1);
      before(node, copy.constant(1).touch(true, pointer(indexes, node, 1)));
    } else if (call.matches("\\[.*\\.clone")) {
      before(
          node, new HookCall().instruction(Opcodes.DUP).constant(0).constant(-1).touch(false, ""));
    } else if (call.equals("java/lang/System.arraycopy") || call.equals("java/util/Arrays.fill")) {
      probeRanges((MethodInsnNode) node);
    }
  }

  /** The arguments wait in spare slots while the hook hears about them. */
  private void probeRanges(MethodInsnNode call) {
    Type[] types = Type.getArgumentTypes(call.desc);
    int spare = method.maxLocals;
    InsnList probe = new InsnList();
    for (int i = types.length - 1; i >= 0; i--) {
      probe.add(new VarInsnNode(types[i].getOpcode(Opcodes.ISTORE), spare + i));
    }
    Type number = Type.INT_TYPE;
    HookCall first = new HookCall().load(OBJECT, spare);
    if (call.name.equals("arraycopy")) {
      probe.add(first.load(number, spare + 1).load(number, spare + 4).touch(false, ""));
      probe.add(
          new HookCall()
              .load(OBJECT, spare + 2)
              .load(number, spare + 3)
              .load(number, spare + 4)
              .touch(true, ""));
    } else if (types.length == 2) {
      probe.add(first.constant(0).constant(-1).touch(true, ""));
    } else {
      probe.add(
          first
              .load(number, spare + 1)
              .load(number, spare + 2)
              .load(number, spare + 1)
              .instruction(Opcodes.ISUB)
              .touch(true, ""));
    }
    for (int i = 0; i < types.length; i++) {
      probe.add(new VarInsnNode(types[i].getOpcode(Opcodes.ILOAD), spare + i));
    }
    before(call, probe);
  }

  private String pointer(IndexVariables indexes, AbstractInsnNode user, int fromTop) {
    return indexes
        .loadBehind(user, fromTop)
        .flatMap(
            load ->
                load instanceof VarInsnNode variable
                    ? local(variable.var, load).map(local -> local.name)
                    : Optional.of(((FieldInsnNode) load).name))
        .orElse("");
  }

  private InsnList line(int number, AbstractInsnNode node) {
    int at = code.indexOf(node);
    String scope =
        locals.stream()
            .filter(local -> covers(local, at))
            .map(local -> local.name)
            .collect(joining(" ", " ", " "));
    return new HookCall().constant(number).constant(scope).call("line", int.class, String.class);
  }

  private static InsnList set(LocalVariableNode local) {
    Type type = Type.getType(local.desc);
    return new HookCall()
        .load(type, local.index)
        .boxed(type)
        .constant(local.name)
        .call("set", Object.class, String.class);
  }

  /** A variable's scope begins just after the store that declares it. */
  private Optional<LocalVariableNode> local(int slot, AbstractInsnNode node) {
    int at = code.indexOf(node);
    return locals.stream()
        .filter(
            local ->
                local.index == slot && (covers(local, at) || code.indexOf(local.start) == at + 1))
        .findFirst();
  }

  private boolean covers(LocalVariableNode local, int at) {
    return code.indexOf(local.start) <= at && at < code.indexOf(local.end);
  }

  private static AbstractInsnNode next(AbstractInsnNode node) {
    AbstractInsnNode next = node;
    while (next.getOpcode() < 0) {
      next = next.getNext();
    }
    return next;
  }

  private void before(AbstractInsnNode node, InsnList probe) {
    insertions.add(() -> code.insertBefore(node, probe));
  }

  private void after(AbstractInsnNode node, InsnList probe) {
    insertions.add(() -> code.insert(node, probe));
  }
}
