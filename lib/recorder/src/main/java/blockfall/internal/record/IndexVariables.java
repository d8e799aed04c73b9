package blockfall.internal.record;

import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds the variable that each index is made from. In {@code board[row + 1]} that is {@code row}.
 * In {@code board[5 - k]} or {@code board[cell / n]} there is none that could stand as a pointer.
 */
final class IndexVariables {
  private final MethodNode method;
  private final Frame<SourceValue>[] frames;

  IndexVariables(String owner, MethodNode method) throws AnalyzerException {
    this.method = method;
    this.frames = new Analyzer<>(new CopiesKeepTheirSource()).analyze(owner, method);
  }

  /**
   * Returns the load behind the value that lies so far from the top of the stack, if there is one.
   */
  Optional<AbstractInsnNode> loadBehind(AbstractInsnNode user, int fromTop) {
    return maker(user, fromTop)
        .flatMap(
            made ->
                switch (made.getOpcode()) {
                  case Opcodes.ILOAD, Opcodes.GETSTATIC, Opcodes.GETFIELD -> Optional.of(made);
                  case Opcodes.ISUB -> loadBehind(made, 1);
                  case Opcodes.IADD -> loadBehind(made, 1).or(() -> loadBehind(made, 0));
                  default -> Optional.empty();
                });
  }

  private Optional<AbstractInsnNode> maker(AbstractInsnNode user, int fromTop) {
    Frame<SourceValue> frame = frames[method.instructions.indexOf(user)];
    Set<AbstractInsnNode> makers =
        frame == null ? Set.of() : frame.getStack(frame.getStackSize() - 1 - fromTop).insns;
    return makers.size() == 1 ? makers.stream().findFirst() : Optional.empty();
  }

  /** {@code board[row][column]++} duplicates its index, which is still {@code column}. */
  private static final class CopiesKeepTheirSource extends SourceInterpreter {
    CopiesKeepTheirSource() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      boolean copy =
          Opcodes.DUP <= instruction.getOpcode() && instruction.getOpcode() <= Opcodes.SWAP;
      return copy ? value : super.copyOperation(instruction, value);
    }
  }
}
