package blockfall.internal.kernel;

import blockfall.internal.record.Listing;
import blockfall.internal.record.SourceLine;
import blockfall.internal.record.SourceMap;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.primitives.Ints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;

/**
 * Finds the typed line behind a line of a cell's class. JShell wraps each declaration or statement
 * in a class, and methods that share a name or call each other share a class.
 */
final class CellSources implements SourceMap {
  /** A snippet, and the lines of its class that it lies on. */
  private record Wrapped(Snippet snippet, Listing listing, int firstLine) {
    boolean covers(int line) {
      return firstLine <= line && line < firstLine + listing.lines().size();
    }
  }

  private static final Pattern WORD = Pattern.compile("\\w+|\\S");

  private final Cells cells;
  private final Multimap<String, Snippet> byClass = ArrayListMultimap.create();
  private final Map<String, List<Wrapped>> located = new HashMap<>();

  /** Takes the notebook as it is now. */
  CellSources(Cells cells) {
    this.cells = cells;
    JShell shell = cells.shell();
    for (Snippet snippet : shell.snippets().toList()) {
      // A snippet has no status until it has run, and the one that is running now is wanted too.
      Snippet.Status status = shell.status(snippet);
      if ((status.isDefined() || status == Snippet.Status.NONEXISTENT)
          && snippet.kind() != Snippet.Kind.IMPORT) {
        byClass.put(shell.sourceCodeAnalysis().wrapper(snippet).fullClassName(), snippet);
      }
    }
  }

  /** Tells whether a class belongs to the notebook's present code, and not to an older version. */
  boolean has(String className) {
    return byClass.containsKey(outer(className));
  }

  @Override
  public Optional<SourceLine> find(String className, int line) {
    return wrapped(className, line).map(found -> found.listing.line(line - found.firstLine + 1));
  }

  Optional<Snippet> snippet(String className, int line) {
    return wrapped(className, line).map(Wrapped::snippet);
  }

  private synchronized Optional<Wrapped> wrapped(String className, int line) {
    Stream<Snippet> own = byClass.get(outer(className)).stream();
    List<Wrapped> all =
        located.computeIfAbsent(className, unused -> own.map(this::locate).toList());
    return all.size() == 1
        ? Optional.of(all.get(0))
        : all.stream().filter(one -> one.covers(line)).findFirst();
  }

  /**
   * The wrapping blanks out comments and modifiers, and leaves every other letter in its place. So
   * the source lies where most of its letters agree.
   */
  private Wrapped locate(Snippet snippet) {
    String source = trimmed(snippet);
    String text = cells.shell().sourceCodeAnalysis().wrapper(snippet).wrapped();
    int[] agreeing = new int[text.length()]; // by the place where the source would begin
    for (Matcher word = WORD.matcher(source); word.find(); ) {
      String letters = word.group();
      for (int at = text.indexOf(letters, word.start());
          at >= 0;
          at = text.indexOf(letters, at + 1)) {
        agreeing[at - word.start()] += letters.length();
      }
    }
    int best = Ints.indexOf(agreeing, Ints.max(agreeing));
    List<String> lines = (importsAbove(snippet) + typed(snippet)).lines().toList();
    int end = Math.min(text.length(), best + source.length());
    int lastLine = (int) text.substring(0, end).chars().filter(c -> c == '\n').count() + 1;
    String name =
        snippet instanceof DeclarationSnippet declared && !declared.name().startsWith("$")
            ? declared.name()
            : "this cell";
    return new Wrapped(snippet, new Listing(name, lines, false), lastLine - lines.size() + 1);
  }

  /** A class under its imports is a file, and has a file's line numbers. */
  private String importsAbove(Snippet snippet) {
    String cell = cells.maker(snippet).source;
    String above = cell.substring(0, Math.max(0, cell.indexOf(typed(snippet))));
    return snippet.kind() == Snippet.Kind.TYPE_DECL
            && above.lines().allMatch(line -> line.matches("\\s*(import .*|//.*)?"))
        ? above
        : "";
  }

  static String typed(Snippet snippet) {
    return PercentSigns.asTyped(trimmed(snippet));
  }

  private static String trimmed(Snippet snippet) {
    return snippet.source().replaceFirst("\\A\\s*\\R", "").stripTrailing();
  }

  private static String outer(String className) {
    int nested = className.indexOf('$', "REPL.$JShell$".length());
    return nested < 0 ? className : className.substring(0, nested);
  }
}
