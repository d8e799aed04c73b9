package blockfall.internal.kernel;

import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.search.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;

/**
 * Finds code that a check would run, but that the learner has since tried to replace. JShell keeps
 * the old version when the new one does not compile, takes other parameters or has another name.
 */
final class StaleCode {
  private StaleCode() {}

  /** Returns a report with no verdict on the code, if a check is not to go on. */
  static Optional<Report> find(Cells cells) {
    if (!cells.checksCount()) {
      return Optional.of(new Report(Outcome.NOT_RUN, "Not checked", Part.NONE));
    }
    HandedOver code = HandedOver.byRunningCell(cells);
    for (DeclarationSnippet used : code.declarations()) {
      Optional<Part> why = replaced(cells, used).or(() -> overloaded(cells, used, code));
      if (why.isPresent()) {
        String headline = "Not checked: " + used.name() + " is not the version on the page";
        return Optional.of(new Report(Outcome.NOT_RUN, headline, why.get()));
      }
    }
    return Optional.empty();
  }

  /** Says what became of a declaration whose cell, or a newer version of it, has been run since. */
  static Optional<Part> replaced(Cells cells, DeclarationSnippet used) {
    String cell = cells.maker(used).id;
    Predicate<CellRun> again = run -> !cell.isEmpty() && run.id.equals(cell);
    return cells.since(used).stream()
        .filter(again.or(run -> run.failed && run.declares(used.name())))
        .reduce((earlier, later) -> later)
        .map(run -> lacking(cells, run, used.name()));
  }

  /** Says why a run of a cell has not left the method that the check needs. */
  static Part lacking(Cells cells, CellRun run, String name) {
    Stream<Part> errors = cells.rejected(run).map(snippet -> CompileErrors.of(cells, snippet));
    String failed =
        " in it stopped with an error. Fix that error, run the cell, and then run this one.";
    String gone =
        ", with the name and the parameters that the exercise gave it. Its cell no longer has that."
            + " Put it back, and run the cell.";
    return run.failed
        ? errors.reduce(Part.say("The last cell with " + name + failed), Part::and)
        : withHeadings("The check needs " + name + gone, run.made);
  }

  private static Optional<Part> overloaded(Cells cells, DeclarationSnippet used, HandedOver code) {
    List<MethodSnippet> newer = new ArrayList<>(cells.shell().methods().toList());
    newer.removeIf(one -> !one.name().equals(used.name()) || code.declarations().contains(one));
    newer.removeIf(one -> !cells.since(used).contains(cells.maker(one)));
    if (newer.isEmpty()
        || !code.direct().contains(used)
        || !(used instanceof MethodSnippet called)) {
      return Optional.empty();
    }
    String call = called.name() + "(" + called.parameterTypes().replace(",", ", ") + ")";
    String advice =
        ", but your newest version takes other parameters. Give it those that the exercise asks"
            + " for, in that order, and run its cell again.";
    return Optional.of(withHeadings("The check calls " + call + advice, newer));
  }

  /** Returns a sentence, and under it the first line of each method among some snippets. */
  static Part withHeadings(String sentence, List<? extends Snippet> snippets) {
    List<SourceLine> headings = new ArrayList<>();
    for (Snippet snippet : snippets) {
      if (snippet instanceof MethodSnippet method) {
        headings.add(CompileErrors.line(method, method.source().indexOf(method.name() + "(")));
      }
    }
    return Part.say(sentence).quoting(headings);
  }
}
