package blockfall.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Expectation;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the failure of one call into words, and draws it as given, expected and yours. */
public final class ExerciseReport {
  private final Expectation expected;
  private final Look look;
  private final @Nullable Object value;

  private ExerciseReport(Expectation expected, Look look) {
    this.expected = expected;
    this.look = look;
    value = expected.value().map(Expectation.Result::returned).orElse(null);
  }

  /** Explains a shrunk failure. */
  public static Report failed(
      Expectation expected, Attempt attempt, String hint, Look look, Inspection inside) {
    ExerciseReport report = new ExerciseReport(expected, look);
    List<Part> parts = new ArrayList<>();
    if (attempt.run().ending() instanceof Ending.Returned returned
        && returned.value() instanceof Expectation.Result result) {
      report.faults(result).forEach(fault -> parts.add(new Part.Text(fault)));
      parts.addAll(report.pictures(result));
      parts.addAll(RunReport.of(attempt.run(), inside));
    } else {
      parts.addAll(RunReport.of(attempt.run(), inside));
      parts.addAll(report.pictures(null));
    }
    if (!hint.isBlank()) {
      parts.add(new Part.Text("Hint:", hint));
    }
    parts.addAll(inside.player(look));
    return new Report(
        attempt.outcome(), RunReport.name(attempt.outcome()) + " for " + expected.call(), parts);
  }

  /** Says that a teacher's own part of an exercise has failed. */
  public static Report atFault(String part, Run run, Inspection inside) {
    return new Report(
        Outcome.NOT_RUN,
        "The exercise is at fault, and not your code: " + part + " failed",
        run.ending() instanceof Ending.Threw threw
            ? RunReport.withLines(
                "It threw " + TextLayout.tail(threw.thrown().toString()) + ".",
                inside.lines(List.of(threw.thrown().getStackTrace())))
            : RunReport.of(run, inside));
  }

  private List<String> faults(Expectation.Result result) {
    List<String> faults = new ArrayList<>();
    if (!expected.valueFits(result)) {
      faults.add(valueFault(result.returned()));
    }
    for (int i = 0; i < result.arrays().size(); i++) {
      Expectation.Argument array = expected.arrays().get(i);
      if (!Values.same(array.after(), result.arrays().get(i))) {
        faults.add(
            expected.value().isPresent() && !array.changes()
                ? "Your method changed the " + array.name() + ", and should have left it as it was."
                : arrayFault(
                    "The " + array.name() + " afterwards", array.after(), result.arrays().get(i)));
        if (Values.same(array.given(), result.arrays().get(i))) {
          faults.add(
              Words.format(
                  "Your method did not change the %s in this case. Write into the array that you"
                      + " are given: a new array is not seen.",
                  array.name()));
        }
      }
    }
    if (expected.sharesRows(result)) {
      faults.add(
          "Two rows of the board are now the very same array, so a tile put in one would appear in"
              + " both. board[a] = board[b] shares a row; clone() it, or copy its cells.");
    }
    return faults;
  }

  /** Draws what was given, and then the first array that is wrong, or else the one that matters. */
  private List<Part> pictures(Expectation.@Nullable Result result) {
    List<Expectation.Argument> arrays = expected.arrays();
    List<Part.Panel> panels = new ArrayList<>();
    for (Expectation.Argument array : arrays) {
      add(panels, arrays.size() == 1 ? "Given" : "Given " + array.name(), array.given(), Set.of());
    }
    if (LabelledArray.takes(value) && (result == null || !expected.valueFits(result))) {
      compare(panels, requireNonNull(value), result == null ? null : result.returned());
    } else {
      IntStream.range(0, arrays.size())
          .boxed()
          .filter(i -> arrays.get(i).changes() || isWrong(i, result))
          .min(Comparator.comparing(i -> !isWrong(i, result)))
          .ifPresent(
              i ->
                  compare(
                      panels,
                      arrays.get(i).after(),
                      result == null ? null : result.arrays().get(i)));
    }
    return panels.isEmpty() ? List.of() : List.of(new Part.Panels(panels));
  }

  private boolean isWrong(int array, Expectation.@Nullable Result result) {
    return result != null
        && !Values.same(expected.arrays().get(array).after(), result.arrays().get(array));
  }

  private void compare(List<Part.Panel> panels, Object right, @Nullable Object yours) {
    Set<Cell> marks =
        yours != null && LabelledArray.takes(yours)
            ? LabelledArray.differences(right, yours)
            : Set.of();
    add(panels, "Expected", right, marks);
    add(panels, "Yours", yours, marks);
  }

  private void add(List<Part.Panel> panels, String label, @Nullable Object array, Set<Cell> marks) {
    if (array != null && LabelledArray.takes(array)) {
      panels.add(new Part.Panel(label, array, marks, look));
    }
  }

  private String valueFault(@Nullable Object returned) {
    boolean board = LabelledArray.hasRows(value) && LabelledArray.takes(value);
    if (returned == null) {
      return "Your method returned null. Expected "
          + (board ? "an array" : TextLayout.value(value))
          + ".";
    }
    return board && LabelledArray.takes(returned)
        ? arrayFault("Your answer", requireNonNull(value), returned)
        : "Expected "
            + TextLayout.value(value)
            + ", but your method returned "
            + TextLayout.value(returned)
            + ".";
  }

  private static String arrayFault(String name, Object right, Object yours) {
    if (!LabelledArray.hasRows(right)
        || !LabelledArray.takes(right)
        || !LabelledArray.takes(yours)) {
      return name
          + " is "
          + TextLayout.value(yours)
          + ". Expected "
          + TextLayout.value(right)
          + ".";
    }
    int missing = new ArrayList<>(LabelledArray.items(yours)).indexOf(null);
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
