package blockfall.internal.record;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Tells which of a compiled method's variables each of its instructions has to do with. */
final class Variables extends SourceInterpreter {
  private final Map<AbstractInsnNode, Integer> places = new HashMap<>();
  private final List<LocalVariableNode> locals;
  private final Frame<SourceValue>[] frames;

  Variables(String owner, MethodNode method) {
    super(Opcodes.ASM9);
    method.instructions.forEach(node -> places.put(node, places.size()));
    locals = method.localVariables == null ? List.of() : method.localVariables;
    try {
      frames = new Analyzer<>(this).analyze(owner, method);
    } catch (AnalyzerException e) {
      throw new IllegalArgumentException("Cannot follow " + method.name + ": " + e.getMessage(), e);
    }
  }

  /** Returns where an instruction stood before any probe was planted. */
  int place(AbstractInsnNode node) {
    return requireNonNull(places.get(node));
  }

  List<LocalVariableNode> inScope(int place) {
    return locals.stream()
        .filter(one -> place(one.start) <= place && place < place(one.end))
        .toList();
  }

  /** A variable's scope begins just after the store that declares it. */
  Optional<LocalVariableNode> inSlot(int slot, AbstractInsnNode node) {
    int at = place(node);
    return locals.stream()
        .filter(one -> one.index == slot && place(one.start) <= at + 1 && at < place(one.end))
        .findFirst();
  }

  /**
   * Names the variable behind the index that lies so far from the top of the stack. In {@code
   * board[row + 1]} that is {@code row}. In {@code board[5 - k]} or {@code board[cell / n]} there
   * is none that could stand as a pointer, and the name is empty.
   */
  String pointer(AbstractInsnNode user, int fromTop) {
    Frame<SourceValue> frame = frames[place(user)];
    Set<AbstractInsnNode> makers =
        frame == null ? Set.of() : frame.getStack(frame.getStackSize() - 1 - fromTop).insns;
    if (makers.size() != 1) {
      return "";
    }
    AbstractInsnNode made = makers.iterator().next();
    return switch (made.getOpcode()) {
      case Opcodes.ILOAD -> inSlot(((VarInsnNode) made).var, made).map(one -> one.name).orElse("");
      case Opcodes.GETSTATIC, Opcodes.GETFIELD -> ((FieldInsnNode) made).name;
      case Opcodes.IADD, Opcodes.ISUB -> {
        String left = pointer(made, 1);
        yield left.isEmpty() && made.getOpcode() == Opcodes.IADD ? pointer(made, 0) : left;
      }
      default -> "";
    };
  }

  /** {@code board[row][column]++} duplicates its index, which is still {@code column}. */
  @Override
  public SourceValue copyOperation(AbstractInsnNode node, SourceValue value) {
    boolean copy = Opcodes.DUP <= node.getOpcode() && node.getOpcode() <= Opcodes.SWAP;
    return copy ? value : super.copyOperation(node, value);
  }
}
