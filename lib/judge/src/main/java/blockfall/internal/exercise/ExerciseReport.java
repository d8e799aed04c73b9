package blockfall.internal.exercise;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.exercise.ExerciseCase.Result;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the failure of one call into words, and draws it as given, expected and yours. */
record ExerciseReport(ExerciseCase failed, Look look) {
  Part of(Run run, Inspection inside) {
    return run.ending() instanceof Ending.Returned end && end.value() instanceof Result yours
        ? faults(yours).and(pictures(yours)).and(RunReport.of(run, inside))
        : RunReport.of(run, inside).and(pictures(null));
  }

  private Part faults(Result yours) {
    List<String> faults = new ArrayList<>();
    if (!failed.valueFits(yours)) {
      faults.add(valueFault(failed.right().returned(), yours.returned()));
    }
    for (int i : ExerciseCase.arrays(failed.given())) {
      String name = ExerciseCase.label(failed.given(), i);
      Object right = failed.right().arguments().get(i);
      if (failed.fits(i, yours)) {
        continue;
      } else if (failed.hasValue() && !failed.changes(i, failed.right())) {
        faults.add("Your method changed the " + name + ", and should have left it as it was.");
      } else {
        faults.add(arrayFault("The " + name + " afterwards", right, yours.arguments().get(i)));
      }
      if (!failed.changes(i, yours)) {
        String advice = "Write into the array that you are given: a new array is not seen.";
        faults.add("Your method did not change the " + name + " in this case. " + advice);
      }
    }
    if (failed.sharesRows(yours)) {
      faults.add(
          "Two rows of the board are now the very same array, so a tile put in one would appear in"
              + " both. board[a] = board[b] shares a row; clone() it, or copy its cells.");
    }
    return faults.stream().map(Part::say).reduce(Part.NONE, Part::and);
  }

  /** Draws what was given, and then the first array that is wrong, or else the one that matters. */
  private Part pictures(@Nullable Result yours) {
    List<Integer> arrays = ExerciseCase.arrays(failed.given());
    List<Part.Panel> panels = new ArrayList<>();
    for (int i : arrays) {
      String name = arrays.size() == 1 ? "" : " " + ExerciseCase.label(failed.given(), i);
      add(panels, "Given" + name, failed.given().get(i), Set.of());
    }
    Result right = failed.right();
    if (LabelledArray.takes(right.returned()) && (yours == null || !failed.valueFits(yours))) {
      compare(panels, requireNonNull(right.returned()), yours == null ? null : yours.returned());
    } else {
      Stream<Integer> wrong = arrays.stream().filter(i -> yours != null && !failed.fits(i, yours));
      Stream<Integer> changed = arrays.stream().filter(i -> failed.changes(i, right));
      int i = Stream.concat(wrong, changed).findFirst().orElse(-1);
      if (i >= 0) {
        compare(panels, right.arguments().get(i), yours == null ? null : yours.arguments().get(i));
      }
    }
    return panels.isEmpty() ? Part.NONE : Part.panels(panels, look);
  }

  private static void compare(List<Part.Panel> panels, Object right, @Nullable Object yours) {
    boolean drawn = yours != null && LabelledArray.takes(yours);
    Set<Cell> marks = drawn ? LabelledArray.differences(right, requireNonNull(yours)) : Set.of();
    add(panels, "Expected", right, marks);
    add(panels, "Yours", yours, marks);
  }

  private static void add(
      List<Part.Panel> to, String label, @Nullable Object array, Set<Cell> marks) {
    if (array != null && LabelledArray.takes(array)) {
      to.add(new Part.Panel(label, array, marks));
    }
  }

  private static String valueFault(@Nullable Object right, @Nullable Object yours) {
    boolean board = LabelledArray.hasRows(right) && LabelledArray.takes(right);
    String expected = TextLayout.value(right);
    if (yours == null) {
      return "Your method returned null. Expected " + (board ? "an array" : expected) + ".";
    }
    return board && LabelledArray.takes(yours)
        ? arrayFault("Your answer", requireNonNull(right), yours)
        : "Expected " + expected + ", but your method returned " + TextLayout.value(yours) + ".";
  }

  private static String arrayFault(String name, Object right, Object yours) {
    if (!LabelledArray.hasRows(right) || !Stream.of(right, yours).allMatch(LabelledArray::takes)) {
      String expected = ". Expected " + TextLayout.value(right) + ".";
      return name + " is " + TextLayout.value(yours) + expected;
    }
    int missing = new ArrayList<>(LabelledArray.items(yours)).indexOf(null);
    if (missing >= 0) {
      return name + " has null for row " + missing + ". Expected " + shape(right) + ".";
    } else if (!shape(right).equals(shape(yours))) {
      return name + " has the wrong size: " + shape(yours) + ". Expected " + shape(right) + ".";
    }
    String cells = Words.count(LabelledArray.differences(right, yours).size(), "cell");
    return name + " is wrong in " + cells + ", marked with a ring.";
  }

  private static String shape(Object array) {
    List<List<String>> rows = LabelledArray.of(array, Look.COURSE).rows();
    Stream<String> lengths = rows.stream().map(row -> Integer.toString(row.size())).distinct();
    return Words.count(rows.size(), "row") + " of " + lengths.collect(joining(" or "));
  }
}
