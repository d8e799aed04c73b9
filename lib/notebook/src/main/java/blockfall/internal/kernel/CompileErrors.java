package blockfall.internal.kernel;

import static java.util.stream.Collectors.joining;

import blockfall.internal.record.Listing;
import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Part;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.UnresolvedReferenceException;

/**
 * Leads a compile error to the learner's own line where the kernel would not. JShell takes a method
 * with a misspelled name in it, and objects only when it is called. And a method with a changed
 * heading compiles, so that the error lands on the check, which nobody should change.
 */
final class CompileErrors {
  /** The lambda with which a check's last argument hands a method over. */
  private static final Pattern HANDED_OVER =
      Pattern.compile("(?s)\\b(?:Exercises?|Check)\\s*\\..*->\\s*([\\p{L}\\w]+)\\(");

  private CompileErrors() {}

  /** Returns the lines to show for the error that has just ended a cell. */
  static List<String> explained(Cells cells, Throwable error, List<String> kernels) {
    Stream<Snippet> rejected = cells.rejected(cells.running());
    Part why =
        error instanceof UnresolvedReferenceException missing
            ? unresolved(cells, missing.getSnippet())
            : rejected.map(snippet -> ofCheck(cells, snippet)).reduce(Part.NONE, Part::and);
    return why.text().isEmpty() ? kernels : List.of(why.text().split("\n+"));
  }

  /** Returns the first few errors in a snippet, each with its line. */
  static Part of(Cells cells, Snippet snippet) {
    return quoted(errors(cells, snippet), snippet, 0);
  }

  /** JShell says where a name is unknown only in a statement, so the declaration is put in one. */
  private static Part unresolved(Cells cells, Snippet declaration) {
    String before = "{ class Trial { ";
    Snippet trial = cells.shell().eval(before + declaration.source() + "\n} }").get(0).snippet();
    cells.running().made.remove(trial);
    Stream<Diag> unknown =
        errors(cells, trial).filter(error -> error.getCode().matches(".*(resolve|apply|exist).*"));
    return quoted(unknown, declaration, before.length());
  }

  private static Part quoted(Stream<Diag> errors, Snippet snippet, int offset) {
    String name = snippet instanceof DeclarationSnippet declared ? declared.name() : "The code";
    Part all = Part.NONE;
    for (Diag error : errors.limit(3).toList()) {
      SourceLine line = line(snippet, (int) error.getPosition() - offset);
      all = all.and(Part.say(name + " does not compile: " + message(error))).quoting(List.of(line));
    }
    return all;
  }

  /** Returns the line that holds a place in a snippet's source. */
  static SourceLine line(Snippet snippet, int place) {
    List<String> lines = CellSources.typed(snippet).lines().toList();
    long below = snippet.source().substring(Math.max(0, place)).stripTrailing().lines().count();
    String name = snippet instanceof DeclarationSnippet declared ? declared.name() : "its cell";
    return new Listing(name, lines, false).line(lines.size() - (int) below + 1);
  }

  /** Explains a check that does not compile, if the error is in the call of the method. */
  private static Part ofCheck(Cells cells, Snippet check) {
    Matcher call = HANDED_OVER.matcher(check.source());
    // A lambda that does not fit one of several overloads is reported at the overloaded call.
    Predicate<Diag> inTheCall =
        error -> error.getEndPosition() > call.start(1) || error.getCode().contains("cant.apply");
    Optional<Diag> error =
        call.find() ? errors(cells, check).filter(inTheCall).findFirst() : Optional.empty();
    if (error.isEmpty()) {
      return Part.NONE;
    }
    String name = call.group(1);
    List<MethodSnippet> methods =
        cells.shell().methods().filter(one -> one.name().equals(name)).toList();
    if (methods.isEmpty()) {
      // The last run that tried to declare it is to blame, or else the last of an exercise's cell.
      Stream<CellRun> exercises =
          cells.runs().stream().filter(run -> run.tags.contains("exercise"));
      return Stream.concat(exercises, cells.runs().stream().filter(run -> run.declares(name)))
          .reduce((earlier, later) -> later)
          .map(run -> StaleCode.lacking(cells, run, name))
          .orElse(Part.NONE);
    }
    String advice =
        ". Give it the return type and the parameters that the exercise gave it, and run its cell"
            + " again.";
    Part changed = StaleCode.withHeadings("The check cannot call " + name + advice, methods);
    return methods.stream()
        .flatMap(method -> StaleCode.replaced(cells, method).stream())
        .reduce(Part::and)
        .orElse(changed.and(Part.say("Java says: " + message(error.get()))));
  }

  private static Stream<Diag> errors(Cells cells, Snippet snippet) {
    return cells.shell().diagnostics(snippet).filter(Diag::isError);
  }

  private static String message(Diag error) {
    Stream<String> lines = error.getMessage(Locale.ROOT).lines();
    String start = lines.filter(line -> !line.contains("location:")).limit(3).collect(joining(" "));
    return start.replaceFirst("\\s+symbol:", ":").replaceAll("\\s+", " ");
  }
}
