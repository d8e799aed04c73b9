package blockfall.internal.kernel;

import blockfall.internal.Words;
import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.search.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;

/**
 * Finds code that a check would run, but that the learner has since tried to replace. JShell keeps
 * the old version when the new one does not compile, takes other parameters or has another name.
 */
final class StaleCode {
  private StaleCode() {}

  /** Returns a report with no verdict on the code, if a check is not to go on. */
  static Optional<Report> find(Cells cells) {
    if (!cells.checksCount()) {
      return Optional.of(new Report(Outcome.NOT_RUN, "Not checked", List.of()));
    }
    HandedOver code = HandedOver.byRunningCell(cells.classes(), cells.sources());
    for (Snippet snippet : code.reached()) {
      if (snippet instanceof DeclarationSnippet used && !(used instanceof VarSnippet)) {
        List<Part> why = replaced(cells, used);
        if (why.isEmpty() && code.direct().contains(used)) {
          why = overloaded(cells, used, code);
        }
        if (!why.isEmpty()) {
          String headline = "Not checked: " + used.name() + " is not the version on the page";
          return Optional.of(new Report(Outcome.NOT_RUN, headline, why));
        }
      }
    }
    return Optional.empty();
  }

  /** Says what became of a declaration whose cell, or a newer version of it, has been run since. */
  static List<Part> replaced(Cells cells, DeclarationSnippet used) {
    String cell = cells.history().maker(used).map(run -> run.request().id()).orElse("");
    return cells.history().since(used).stream()
        .filter(
            run ->
                (!cell.isEmpty() && run.request().id().equals(cell))
                    || (run.failed() && run.declares(used.name())))
        .reduce((earlier, later) -> later)
        .map(run -> lacking(cells, run, used.name()))
        .orElse(List.of());
  }

  /** Says why a run of a cell has not left the method that the check needs. */
  static List<Part> lacking(Cells cells, CellHistory.CellRun run, String name) {
    List<Snippet> made = cells.history().made(run);
    if (run.failed()) {
      List<Part> parts = new ArrayList<>();
      parts.add(
          new Part.Text(
              Words.format(
                  "The last cell with %s in it stopped with an error. Fix that error, run the cell,"
                      + " and then run this one.",
                  name)));
      made.stream()
          .filter(snippet -> cells.shell().status(snippet) == Snippet.Status.REJECTED)
          .forEach(snippet -> parts.addAll(CompileErrors.of(cells, snippet)));
      return parts;
    }
    return withHeadings(
        Words.format(
            "The check needs %s, with the name and the parameters that the exercise gave it. Its"
                + " cell no longer has that. Put it back, and run the cell.",
            name),
        made);
  }

  private static List<Part> overloaded(Cells cells, DeclarationSnippet used, HandedOver code) {
    List<CellHistory.CellRun> later = cells.history().since(used);
    List<MethodSnippet> newer =
        cells
            .shell()
            .methods()
            .filter(method -> method.name().equals(used.name()) && !code.reached().contains(method))
            .filter(method -> cells.history().maker(method).filter(later::contains).isPresent())
            .toList();
    return newer.isEmpty() || !(used instanceof MethodSnippet called)
        ? List.of()
        : withHeadings(
            Words.format(
                "The check calls %s(%s), but your newest version takes other parameters. Give it"
                    + " those that the exercise asks for, in that order, and run its cell again.",
                called.name(), called.parameterTypes().replace(",", ", ")),
            newer);
  }

  /** Returns a sentence, and under it the first line of each method among some snippets. */
  static List<Part> withHeadings(String sentence, List<? extends Snippet> snippets) {
    List<SourceLine> headings =
        snippets.stream()
            .filter(MethodSnippet.class::isInstance)
            .map(MethodSnippet.class::cast)
            .map(method -> CompileErrors.line(method, method.source().indexOf(method.name() + "(")))
            .toList();
    return headings.isEmpty()
        ? List.of(new Part.Text(sentence))
        : List.of(new Part.Text(sentence), new Part.Quote(headings));
  }
}
