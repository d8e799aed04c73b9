package blockfall.internal.kernel;

import blockfall.internal.run.Bytecode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A class that JShell has compiled from part of a cell, and what its methods call. */
record CellClass(String name, ClassLoader loader, Map<Method, Body> methods) {
  /** A method of a cell's class. */
  record Method(String className, String name, String descriptor) {
    Method {
      className = className.replace('/', '.');
    }
  }

  /**
   * Where a method begins, and which methods of cells it calls or hands over.
   *
   * @param passesOnTo the only one that it calls, if it does nothing more afterwards
   */
  record Body(int line, List<Method> calls, Optional<Method> passesOnTo) {}

  static CellClass of(String name, ClassLoader loader, byte[] bytes) {
    Map<Method, Body> methods = new HashMap<>();
    for (MethodNode method : Bytecode.read(bytes).methods) {
      methods.put(new Method(name, method.name, method.desc), body(method));
    }
    return new CellClass(name, loader, methods);
  }

  /** Tells whether it has more than the wrapping that every statement gets. */
  boolean hasCode() {
    return name.indexOf('$', "REPL.$JShell$".length()) > 0
        || methods.keySet().stream().anyMatch(method -> !method.name.matches("do_it\\$|<init>"));
  }

  Class<?> load() {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Body body(MethodNode method) {
    int line = 0;
    List<Method> calls = new ArrayList<>();
    boolean endsWithCall = false;
    for (AbstractInsnNode node : method.instructions) {
      if (!onlyReturns(node)) {
        endsWithCall = node instanceof MethodInsnNode last && last.owner.startsWith("REPL/");
      }
      if (node instanceof LineNumberNode number && line == 0) {
        line = number.line;
      } else if (node instanceof MethodInsnNode call) {
        calls.add(new Method(call.owner, call.name, call.desc));
      } else if (node instanceof InvokeDynamicInsnNode lambda) {
        for (Object argument : lambda.bsmArgs) {
          if (argument instanceof Handle target) {
            calls.add(new Method(target.getOwner(), target.getName(), target.getDesc()));
          }
        }
      }
    }
    calls.removeIf(call -> !call.className().startsWith("REPL."));
    boolean passesOn = endsWithCall && calls.size() == 1;
    return new Body(line, calls, passesOn ? Optional.of(calls.get(0)) : Optional.empty());
  }

  /** A label, the boxing of a result, or its return. */
  private static boolean onlyReturns(AbstractInsnNode node) {
    return node.getOpcode() < 0
        || (node.getOpcode() >= Opcodes.IRETURN && node.getOpcode() <= Opcodes.RETURN)
        || node.getOpcode() == Opcodes.POP
        || (node instanceof MethodInsnNode call && call.name.equals("valueOf"));
  }
}
