package blockfall.internal.kernel;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;

/**
 * The variable of a declaration that was interrupted or threw. JShell replaces a variable before it
 * works out the new value, so running {@code Table w = ...} again would cost the finished table.
 */
final class UnfinishedVariable {
  private UnfinishedVariable() {}

  /** Gives it back its older value. Returns what to tell the reader, which may be nothing. */
  static String restore(Cells cells, Exception error) {
    JShell shell = cells.shell();
    Map<String, CellClass> classes = cells.agent().cellClasses;
    boolean interrupted = error.getClass().getSimpleName().equals("EvaluationInterruptedException");
    boolean threw = error instanceof EvalException || error.getCause() instanceof EvalException;
    List<Snippet> all = shell.snippets().toList();
    if (!(interrupted || threw)
        || !(all.get(all.size() - 1) instanceof VarSnippet last)
        || last.subKind() != Snippet.SubKind.VAR_DECLARATION_WITH_INITIALIZER_SUBKIND) {
      return "";
    }
    List<Field> versions =
        all.stream()
            .filter(one -> one instanceof VarSnippet other && other.name().equals(last.name()))
            .filter(one -> one.equals(last) || shell.status(one) == Snippet.Status.OVERWRITTEN)
            .map(one -> classes.get(shell.sourceCodeAnalysis().wrapper(one).fullClassName()))
            .flatMap(Stream::ofNullable)
            .flatMap(wrapper -> Stream.of(wrapper.load().getFields()))
            .filter(field -> field.getName().equals(last.name()))
            .toList();
    int count = versions.size();
    if (count >= 2 && copy(versions.get(count - 2), versions.get(count - 1))) {
      return last.name() + " did not get a new value, and still holds its older one.";
    }
    return interrupted
        ? last.name() + " did not get its value. Run this cell to its end before you use it."
        : "";
  }

  /** Only an object is copied: a number that is 0 cannot be told from one that was never set. */
  private static boolean copy(Field older, Field newer) {
    try {
      older.setAccessible(true);
      newer.setAccessible(true);
      Object value = older.get(null);
      boolean lost =
          newer.get(null) == null && older.getGenericType().equals(newer.getGenericType());
      if (lost) {
        newer.set(null, value);
      }
      return lost && value != null;
    } catch (IllegalAccessException e) {
      return false;
    }
  }
}
