package blockfall.internal.kernel;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;

/**
 * Code that a check would run, but that the learner has since tried to replace. JShell keeps the
 * old version when the new one does not compile, takes other parameters or has another name.
 *
 * @param used the method or class that the check would run
 * @param newer the one that the learner probably means, where there is one
 */
public record StaleCode(Cause cause, Declaration used, Declaration newer) {
  /** Why the old version is still there. */
  public enum Cause {
    CELL_FAILED,
    OTHER_PARAMETERS,
    OTHER_NAME,
    REMOVED
  }

  /** A name, with its parameters' types if it is a method. */
  public record Declaration(String name, String parameters) {
    static Declaration of(DeclarationSnippet snippet) {
      return new Declaration(
          snippet.name(),
          snippet instanceof MethodSnippet method
              ? method.parameterTypes().replace(",", ", ")
              : "");
    }
  }

  /**
   * Looks for such code.
   *
   * @param direct what the check's own cell calls
   * @param reached that, and all that it calls in turn
   * @param methods every method that the notebook has now
   */
  static Optional<StaleCode> find(
      CellHistory history, Set<Snippet> direct, Set<Snippet> reached, List<MethodSnippet> methods) {
    for (Snippet snippet : reached) {
      if (snippet instanceof DeclarationSnippet used && !(used instanceof VarSnippet)) {
        Declaration old = Declaration.of(used);
        List<CellHistory.CellRun> later = history.since(used);
        String cell = history.maker(used).map(CellHistory.CellRun::id).orElse("");
        List<CellHistory.CellRun> again =
            later.stream().filter(run -> !cell.isEmpty() && run.id().equals(cell)).toList();
        if (later.stream()
            .anyMatch(run -> run.failed() && (run.declares(used.name()) || again.contains(run)))) {
          return Optional.of(new StaleCode(Cause.CELL_FAILED, old, old));
        }
        for (MethodSnippet newer : direct.contains(used) ? methods : List.<MethodSnippet>of()) {
          boolean unused =
              !reached.contains(newer) && history.maker(newer).filter(later::contains).isPresent();
          if (unused && newer.name().equals(used.name())) {
            return Optional.of(new StaleCode(Cause.OTHER_PARAMETERS, old, Declaration.of(newer)));
          } else if (unused && isMisspelling(Declaration.of(newer), old)) {
            return Optional.of(new StaleCode(Cause.OTHER_NAME, old, Declaration.of(newer)));
          }
        }
        if (!again.isEmpty()) {
          return Optional.of(new StaleCode(Cause.REMOVED, old, old));
        }
      }
    }
    return Optional.empty();
  }

  /** A numbered copy, such as move2, is meant. */
  private static boolean isMisspelling(Declaration typed, Declaration meant) {
    String a = typed.name.toLowerCase(Locale.ROOT).replace("_", "");
    String b = meant.name.toLowerCase(Locale.ROOT).replace("_", "");
    return typed.parameters.equals(meant.parameters)
        && !a.matches(Pattern.quote(b) + "\\d+")
        && within(a, b, 2);
  }

  /** Tells whether so many changed, added or dropped letters turn one word into the other. */
  private static boolean within(String a, String b, int edits) {
    if (a.isEmpty() || b.isEmpty()) {
      return a.length() + b.length() <= edits;
    }
    String restOfA = a.substring(1);
    String restOfB = b.substring(1);
    return a.charAt(0) == b.charAt(0)
        ? within(restOfA, restOfB, edits)
        : edits > 0
            && (within(restOfA, restOfB, edits - 1)
                || within(a, restOfB, edits - 1)
                || within(restOfA, b, edits - 1));
  }
}
