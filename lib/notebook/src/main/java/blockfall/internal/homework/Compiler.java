package blockfall.internal.homework;

import blockfall.internal.run.JavaClasses;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a class called Sealed in memory, and may run it. */
final class Compiler {
  /** Stands before the one expression whose type is wanted. */
  private static final String ASKED = "/*?*/";

  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final Map<String, byte[]> classes = new LinkedHashMap<>();
  final JavacTask task;

  Compiler(List<JavaFileObject> sources) {
    JavaFileManager inMemory = JavaClasses.into(classes, FILES);
    List<String> options = List.of("-proc:none", "-g:none", "-Xmaxerrs", "1000000");
    task = (JavacTask) JAVAC.getTask(null, inMemory, diagnostics, options, null, sources);
  }

  List<Diagnostic<? extends JavaFileObject>> errors() {
    return diagnostics.getDiagnostics().stream()
        .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  /** Returns the first error, or else the classes, the type asked for, and what a run supplies. */
  static Map<String, Object> compile(String source, boolean run) throws IOException {
    Compiler compiler = new Compiler(List.of(JavaClasses.source("Sealed.java", source)));
    CompilationUnitTree unit = compiler.task.parse().iterator().next();
    compiler.task.analyze();
    String type = compiler.typeAt(unit, source.indexOf(ASKED) + ASKED.length());
    compiler.task.generate();
    if (!compiler.errors().isEmpty()) {
      return Map.of("error", compiler.errors().get(0).getMessage(Locale.ROOT));
    }
    Map<String, String> encoded = new LinkedHashMap<>();
    compiler.classes.forEach(
        (name, bytes) -> encoded.put(name, Base64.getEncoder().encodeToString(bytes)));
    Map<String, Object> answer = new HashMap<>(Map.of("type", type, "classes", encoded));
    try {
      answer.put("value", run ? compiler.run() : "");
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      answer.put("error", String.valueOf(e.getCause() == null ? e : e.getCause()));
    }
    return answer;
  }

  /** Of the trees that begin at a place, the outermost is meant. */
  private String typeAt(CompilationUnitTree unit, int place) {
    Trees trees = Trees.instance(task);
    for (Tree tree : Outline.within(unit, null)) {
      if (trees.getSourcePositions().getStartPosition(unit, tree) == place) {
        return String.valueOf(trees.getTypeMirror(TreePath.getPath(unit, tree)));
      }
    }
    return "";
  }

  private String run() throws ReflectiveOperationException {
    Class<?> sealed = JavaClasses.loader(classes).loadClass("Sealed");
    return String.valueOf(((Supplier<?>) sealed.getConstructor().newInstance()).get());
  }
}
