package blockfall.internal.search;

import static java.util.stream.Collectors.joining;

import blockfall.internal.run.Ending;
import blockfall.internal.run.Run;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A run, and what it comes to when it is held against the right answer. */
public record Attempt(Outcome outcome, Run run) {
  /** Judges a run by a test of its returned value. */
  public static Attempt of(Run run, Predicate<@Nullable Object> isRight) {
    Ending ending = run.ending();
    Outcome outcome;
    if (ending instanceof Ending.Returned returned) {
      outcome = isRight.test(returned.value()) ? Outcome.PASSED : Outcome.WRONG_ANSWER;
    } else if (ending instanceof Ending.ReachedTodo) {
      outcome = Outcome.NOT_ATTEMPTED;
    } else if (ending instanceof Ending.TimedOut) {
      outcome = Outcome.TIME_OUT;
    } else {
      outcome = ending instanceof Ending.Flooded ? Outcome.STRAY_OUTPUT : Outcome.CRASH;
    }
    return new Attempt(outcome, run);
  }

  /** Judges a run as a judge would. */
  public static Attempt of(Run run, String expected) {
    Outcome outcome =
        run.finished()
            ? ofOutput(lines(run.answer()), expected)
            : of(run, value -> run.answer().equals(expected)).outcome();
    // Java and Python both say this, and exit with 0, when a thread of the program has crashed.
    boolean threw = outcome == Outcome.WRONG_ANSWER && run.errors().contains("Exception in thread");
    return new Attempt(threw ? Outcome.CRASH : outcome, run);
  }

  /** Returns the answer, without the spaces that a judge passes over. */
  public String answer() {
    return lines(run.answer());
  }

  public boolean passed() {
    return outcome == Outcome.PASSED;
  }

  /** Returns output without the spaces round its lines. */
  public static String lines(String output) {
    return output.strip().lines().map(String::strip).collect(joining("\n"));
  }

  /** Returns the words and numbers of some output. */
  public static List<String> words(String output) {
    return output.isBlank() ? List.of() : List.of(output.strip().split("\\s+", -1));
  }

  /** An answer of one or two numbers has a fixed form, so anything more can be called stray. */
  private static Outcome ofOutput(String output, String expected) {
    List<String> right = words(expected);
    if (!expected.matches("-?\\d+(\n-?\\d+)?")) {
      return words(output).equals(right) ? Outcome.PASSED : Outcome.WRONG_ANSWER;
    } else if (output.equals(expected)) {
      return Outcome.PASSED;
    }
    boolean stray =
        words(output).size() > right.size()
            || words(output.replaceAll("[^\\d-]+", " ")).equals(right);
    return stray ? Outcome.STRAY_OUTPUT : Outcome.WRONG_ANSWER;
  }
}
