package blockfall.internal.record;

import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Rewrites a class so that it tells {@link Hooks} what it does. What it computes stays the same.
 */
public final class Probes {
  private Probes() {}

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
          (method.access & Opcodes.ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$");
      if (!generated && !method.name.equals("do_it$")) {
        try {
          new MethodProbes(type.name, method, isLearners).plant();
        } catch (AnalyzerException e) {
          throw new IllegalArgumentException(
              "Cannot follow " + method.name + ": " + e.getMessage(), e);
        }
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }
}
