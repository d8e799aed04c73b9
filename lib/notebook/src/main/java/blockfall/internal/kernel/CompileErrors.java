package blockfall.internal.kernel;

import static java.util.Objects.requireNonNullElse;

import blockfall.internal.record.Listing;
import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
  static List<String> explained(Cells cells, Exception error, List<String> kernels) {
    List<Part> parts =
        requireNonNullElse(error.getCause(), error) instanceof UnresolvedReferenceException missing
            ? unresolved(cells, missing.getSnippet())
            : cells.history().made(cells.history().running()).stream()
                .filter(snippet -> cells.shell().status(snippet) == Snippet.Status.REJECTED)
                .flatMap(snippet -> ofCheck(cells, snippet).stream())
                .toList();
    return parts.isEmpty()
        ? kernels
        : parts.stream().flatMap(part -> part.toString().lines()).toList();
  }

  /** Returns the first few errors in a snippet, each with its line. */
  static List<Part> of(Cells cells, Snippet snippet) {
    return quoted(errors(cells, snippet), snippet, 0);
  }

  /** JShell says where a name is unknown only in a statement, so the declaration is put in one. */
  private static List<Part> unresolved(Cells cells, Snippet declaration) {
    String before = "{ class Trial { ";
    Snippet trial = cells.shell().eval(before + declaration.source() + "\n} }").get(0).snippet();
    cells.history().disown(trial);
    return quoted(
        errors(cells, trial).filter(error -> error.getCode().matches(".*(resolve|apply|exist).*")),
        declaration,
        before.length());
  }

  private static List<Part> quoted(Stream<Diag> errors, Snippet snippet, int offset) {
    String name = snippet instanceof DeclarationSnippet declared ? declared.name() : "The code";
    return errors
        .limit(3)
        .flatMap(
            error ->
                Stream.<Part>of(
                    new Part.Text(name + " does not compile: " + message(error)),
                    new Part.Quote(List.of(line(snippet, (int) error.getPosition() - offset)))))
        .toList();
  }

  /** Returns the line that holds a place in a snippet's source. */
  static SourceLine line(Snippet snippet, int place) {
    String source = snippet.source();
    List<String> lines = CellSources.typed(snippet).lines().toList();
    long below = source.substring(Math.max(0, place)).stripTrailing().lines().count();
    String name = snippet instanceof DeclarationSnippet declared ? declared.name() : "its cell";
    return new Listing(name, lines, false).line(lines.size() - (int) below + 1);
  }

  /** Explains a check that does not compile, if the error is in the call of the method. */
  private static List<Part> ofCheck(Cells cells, Snippet check) {
    Matcher call = HANDED_OVER.matcher(check.source());
    if (!call.find()) {
      return List.of();
    }
    String name = call.group(1);
    List<MethodSnippet> methods =
        cells.shell().methods().filter(method -> method.name().equals(name)).toList();
    // A lambda that does not fit one of several overloads is reported at the overloaded call.
    Optional<Diag> error =
        errors(cells, check)
            .filter(e -> e.getEndPosition() > call.start(1) || e.getCode().contains("cant.apply"))
            .findFirst();
    if (error.isEmpty()) {
      return List.of();
    }
    List<Part> parts = new ArrayList<>();
    for (MethodSnippet method : methods) {
      parts.addAll(StaleCode.replaced(cells, method));
    }
    if (methods.isEmpty()) {
      cells
          .history()
          .lastWith(name)
          .ifPresent(run -> parts.addAll(StaleCode.lacking(cells, run, name)));
    } else if (parts.isEmpty()) {
      parts.addAll(
          StaleCode.withHeadings(
              "The check cannot call "
                  + name
                  + ". Give it the return type and the parameters that the exercise gave it, and"
                  + " run its cell again.",
              methods));
      parts.add(new Part.Text("Java says: " + message(error.get())));
    }
    return parts;
  }

  private static Stream<Diag> errors(Cells cells, Snippet snippet) {
    return cells.shell().diagnostics(snippet).filter(Diag::isError);
  }

  private static String message(Diag error) {
    List<String> lines =
        error.getMessage(Locale.ROOT).lines().filter(line -> !line.contains("location:")).toList();
    return String.join(" ", lines.subList(0, Math.min(3, lines.size())))
        .replaceFirst("\\s+symbol:", ":")
        .replaceAll("\\s+", " ");
  }
}
