package blockfall.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.internal.TextLayout;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.run.Ending;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Expectation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts the failure of one call into words, and draws it as given, expected and yours. */
public final class ExerciseReport {
  private final Expectation expected;

  private ExerciseReport(Expectation expected) {
    this.expected = expected;
  }

  /** Explains a shrunk failure. */
  public static Report failed(
      Expectation expected, Attempt attempt, String hint, Inspection inside) {
    ExerciseReport report = new ExerciseReport(expected);
    List<Part> parts = new ArrayList<>();
    if (attempt.run().ending() instanceof Ending.Returned returned
        && returned.value() instanceof Expectation.Result result) {
      report.faults(result).forEach(fault -> parts.add(new Part.Text(fault)));
      parts.addAll(report.comparison(result));
      parts.addAll(RunReport.of(attempt.run(), inside));
    } else {
      parts.addAll(RunReport.of(attempt.run(), inside));
      Object board = expected.changesBoard() ? expected.after() : null;
      parts.addAll(
          report.panels(LabelledArray.hasRows(expected.value()) ? expected.value() : board, null));
    }
    parts.add(new Part.Text("Hint:", hint));
    parts.addAll(inside.player(Look.COURSE));
    return new Report(
        attempt.outcome(), RunReport.name(attempt.outcome()) + " for " + expected.call(), parts);
  }

  private List<String> faults(Expectation.Result result) {
    List<String> faults = new ArrayList<>();
    if (!expected.valueFits(result)) {
      faults.add(valueFault(requireNonNull(expected.value()), result.returned()));
    }
    if (!expected.boardFits(result)) {
      faults.add(
          expected.value() != null && !expected.changesBoard()
              ? "Your method changed the board, and should have left it as it was."
              : arrayFault("The board afterwards", expected.after(), result.board()));
    }
    if (result.sharesRows()) {
      faults.add(
          "Two rows of the board are now the very same array, so a tile put in one would appear in"
              + " both. board[a] = board[b] shares a row; clone() it, or copy its cells.");
    }
    return faults;
  }

  private List<Part> comparison(Expectation.Result result) {
    if (LabelledArray.hasRows(expected.value()) && LabelledArray.hasRows(result.returned())) {
      return panels(expected.value(), result.returned());
    }
    return expected.changesBoard() || !expected.boardFits(result)
        ? panels(expected.after(), result.board())
        : panels(null, null);
  }

  private List<Part> panels(@Nullable Object right, @Nullable Object yours) {
    Set<Cell> marks =
        right == null || yours == null ? Set.of() : LabelledArray.differences(right, yours);
    List<Part.Panel> panels = new ArrayList<>();
    if (((Object[]) expected.given()).length > 0) {
      panels.add(new Part.Panel("Given", expected.given(), Set.of()));
    }
    if (right != null) {
      panels.add(new Part.Panel("Expected", right, marks));
    }
    if (yours != null) {
      panels.add(new Part.Panel("Yours", yours, marks));
    }
    return panels.isEmpty() ? List.of() : List.of(new Part.Panels(panels));
  }

  private static String valueFault(Object right, @Nullable Object returned) {
    boolean array = LabelledArray.hasRows(right);
    if (returned == null) {
      return "Your method returned null. Expected "
          + (array ? "an array" : TextLayout.value(right))
          + ".";
    }
    return array
        ? arrayFault("Your answer", right, returned)
        : "Expected "
            + TextLayout.value(right)
            + ", but your method returned "
            + TextLayout.value(returned)
            + ".";
  }

  private static String arrayFault(String name, Object right, Object yours) {
    int missing = Arrays.asList((Object[]) yours).indexOf(null);
    if (missing >= 0) {
      return name + " has null for row " + missing + ". Expected " + shape(right) + ".";
    }
    return shape(right).equals(shape(yours))
        ? Words.format(
            "%s is wrong in %s, marked with a ring.",
            name, Words.count(LabelledArray.differences(right, yours).size(), "cell"))
        : name + " has the wrong size: " + shape(yours) + ". Expected " + shape(right) + ".";
  }

  private static String shape(Object array) {
    List<List<String>> rows = LabelledArray.of(array, Look.COURSE).rows();
    return Words.count(rows.size(), "row")
        + " of "
        + rows.stream()
            .map(row -> Integer.toString(row.size()))
            .distinct()
            .collect(joining(" or "));
  }
}
