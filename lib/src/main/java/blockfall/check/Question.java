package blockfall.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.check.Verdict.Status;
import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.report.Part;
import blockfall.internal.report.Sheet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One case of an exercise: what the learner's method is given, and what it should return and leave.
 *
 * @param <B> the kind of array that the method takes
 * @param call the call as it is shown, such as {@code landingColumn(blue, 2)}
 * @param value what should come back; null for a void method
 * @param after what the array should hold afterwards
 */
record Question<B>(
    String call, B given, @Nullable Object value, B after, Function<B, @Nullable Object> learner) {
  private static final int CASES = 400;
  private static final Duration LIMIT = Duration.ofSeconds(2);
  private static final int[][] NO_BOARD = {};

  /** For a method that looks at a board and returns something. */
  static <B> Question<B> about(
      String call, B given, Object value, Function<B, @Nullable Object> learner) {
    return new Question<>(call, given, value, given, learner);
  }

  /** For a void method that changes a board. */
  static <B> Question<B> changing(String call, B given, B after, Consumer<B> learner) {
    return new Question<>(
        call,
        given,
        null,
        after,
        board -> {
          learner.accept(board);
          return null;
        });
  }

  /** For a method that takes no board. */
  static Question<int[][]> plain(String call, Object value, Supplier<@Nullable Object> learner) {
    return about(call, NO_BOARD, value, unused -> learner.get());
  }

  /** Runs a whole exercise: chosen cases, random ones, and the explanation of a shrunk failure. */
  static <I> Verdict ask(Cases<I> cases, Function<I, Question<?>> questions, String hint) {
    Hunt<I> hunt =
        new Hunt<>(
            cases, (input, limit) -> questions.apply(input).attempt(limit), input -> LIMIT, 1);
    return Call.hunt(
            hunt,
            1,
            CASES,
            failure -> questions.apply(failure.input()).explain(failure.attempt(), hint))
        .orElseGet(() -> new Verdict(Status.PASSED, "Right on all " + CASES + " cases", List.of()));
  }

  private Attempt attempt(Duration limit) {
    B board = copy(given);
    return Call.run(
        () -> learner.apply(board),
        limit,
        (returned, printed) -> {
          List<Part> parts = new ArrayList<>();
          faults(returned, board).forEach(fault -> parts.add(new Part.Text("", fault)));
          if (parts.isEmpty()) {
            return new Attempt(Status.PASSED, "", parts);
          }
          if (Sheet.takes(value) && Sheet.takes(returned)) {
            parts.addAll(panels(requireNonNull(value), requireNonNull(returned)));
          } else if (!Objects.deepEquals(given, after) || !Objects.deepEquals(given, board)) {
            parts.addAll(panels(after, board));
          } else {
            parts.addAll(panels(null, null));
          }
          parts.addAll(Call.shown(printed));
          return new Attempt(Status.WRONG_ANSWER, text(returned) + text(board), parts);
        });
  }

  private List<String> faults(@Nullable Object returned, B board) {
    List<String> faults = new ArrayList<>();
    if (value != null && !same(value, returned)) {
      faults.add(valueFault(value, returned));
    }
    if (!Objects.deepEquals(after, board)) {
      faults.add(
          value != null && Objects.deepEquals(given, after)
              ? "Your method changed the board, and should have left it as it was."
              : arrayFault("The board afterwards", after, board));
    }
    if (board instanceof Object[] rows
        && Arrays.stream(rows).filter(Objects::nonNull).distinct().count()
            < Arrays.stream(rows).filter(Objects::nonNull).count()) {
      faults.add(
          "Two rows of the board are now the very same array, so a tile put in one would appear in"
              + " both. board[a] = board[b] shares a row; clone() it, or copy its cells.");
    }
    return faults;
  }

  private static String valueFault(Object expected, @Nullable Object returned) {
    if (returned == null) {
      return "Your method returned null. Expected "
          + (Sheet.takes(expected) ? "an array" : text(expected))
          + ".";
    }
    return Sheet.takes(expected)
        ? arrayFault("Your answer", expected, returned)
        : "Expected " + text(expected) + ", but your method returned " + text(returned) + ".";
  }

  private Verdict explain(Attempt attempt, String hint) {
    List<Part> parts = new ArrayList<>(attempt.parts());
    if (attempt.status() != Status.WRONG_ANSWER) {
      parts.addAll(
          panels(
              Sheet.takes(value) ? value : Objects.deepEquals(given, after) ? null : after, null));
    }
    parts.add(new Part.Text("Hint:", hint));
    return new Verdict(
        attempt.status(), Explanation.name(attempt.status()) + " for " + call, parts);
  }

  private List<Part> panels(@Nullable Object expected, @Nullable Object yours) {
    Set<Cell> marks =
        expected == null || yours == null ? Set.of() : Sheet.differences(expected, yours);
    List<Part.Panel> panels = new ArrayList<>();
    if (Sheet.takes(given) && !Objects.deepEquals(given, NO_BOARD)) {
      panels.add(new Part.Panel("Given", given, Set.of()));
    }
    if (expected != null) {
      panels.add(new Part.Panel("Expected", expected, marks));
    }
    if (yours != null) {
      panels.add(new Part.Panel("Yours", yours, marks));
    }
    return panels.isEmpty() ? List.of() : List.of(new Part.Panels(panels));
  }

  private static String arrayFault(String name, Object expected, Object yours) {
    int missing = Arrays.asList((Object[]) yours).indexOf(null);
    if (missing >= 0) {
      return name + " has null for row " + missing + ". Expected " + shape(expected) + ".";
    }
    return shape(expected).equals(shape(yours))
        ? name
            + " is wrong in "
            + Words.count(Sheet.differences(expected, yours).size(), "cell")
            + ", marked with a ring."
        : name + " has the wrong size: " + shape(yours) + ". Expected " + shape(expected) + ".";
  }

  private static String shape(Object array) {
    List<List<String>> rows = Sheet.of(array).rows();
    return Words.count(rows.size(), "row")
        + " of "
        + rows.stream()
            .map(row -> Integer.toString(row.size()))
            .distinct()
            .collect(joining(" or "));
  }

  private static boolean same(Object expected, @Nullable Object actual) {
    if (expected instanceof Double a && actual instanceof Double b) {
      return Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));
    }
    if (expected instanceof double[] a && actual instanceof double[] b) {
      return a.length == b.length && IntStream.range(0, a.length).allMatch(i -> same(a[i], b[i]));
    }
    return Objects.deepEquals(expected, actual);
  }

  static String text(@Nullable Object value) {
    String wrapped = Arrays.deepToString(new Object[] {value});
    return Attempt.tail(wrapped.substring(1, wrapped.length() - 1));
  }

  @SuppressWarnings("unchecked") // each branch returns the type that it was given
  private static <B> B copy(B array) {
    return (B)
        (array instanceof int[][] ints
            ? Arrays.stream(ints).map(int[]::clone).toArray(int[][]::new)
            : Arrays.stream((char[][]) array).map(char[]::clone).toArray(char[][]::new));
  }
}
