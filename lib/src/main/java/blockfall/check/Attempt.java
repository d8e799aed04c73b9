package blockfall.check;

import static java.util.stream.Collectors.joining;

import blockfall.check.Verdict.Status;
import blockfall.internal.report.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What someone's code did with one input.
 *
 * @param answer what it printed or returned
 * @param parts whatever else helps to explain a failure
 * @param stuck whether the code is still running and cannot be stopped, so must not be tried again
 */
record Attempt(Status status, String answer, List<Part> parts, boolean stuck) {
  Attempt(Status status, String answer, List<Part> parts) {
    this(status, answer, parts, false);
  }

  boolean passed() {
    return status == Status.PASSED;
  }

  /** Compares an answer with the right one, both a number to a line. */
  static Attempt compared(String answer, String expected, List<Part> parts) {
    if (answer.equals(expected)) {
      return new Attempt(Status.PASSED, answer, parts);
    }
    List<Part> notes = new ArrayList<>(parts);
    if (answer.replaceFirst("(.*)\n(.*)", "$2\n$1").equals(expected)) {
      notes.add(
          new Part.Text(
              "",
              "These are the right numbers in the other order. The score comes first, and then the"
                  + " tiles."));
    } else if (answer.equals("null") || answer.equals("None")) {
      notes.add(
          new Part.Text("", "Your code gave " + answer + ", and no number. Is a return missing?"));
    }
    return new Attempt(Status.WRONG_ANSWER, answer, notes);
  }

  /** Compares printed output with the right answer, as a judge would. */
  static Attempt printed(String output, String expected, List<Part> parts) {
    List<String> lines = output.strip().lines().map(String::strip).toList();
    List<String> words = output.isBlank() ? List.of() : List.of(output.strip().split("\\s+"));
    List<String> right = expected.lines().toList();
    String answer = String.join("\n", lines);

    boolean stray =
        words.size() > right.size()
            || words.equals(right)
            || Arrays.stream(answer.split("[^\\d-]+"))
                .filter(word -> !word.isEmpty())
                .toList()
                .equals(right);
    if (!stray || lines.equals(right)) {
      return compared(answer, expected, parts);
    }
    List<Part> notes = new ArrayList<>(parts);
    notes.add(
        new Part.Text(
            "",
            "The judge reads everything that is printed, and wants "
                + (right.size() == 1 ? "one number" : "two numbers, each on its own line,")
                + " and nothing else. Take out debug output, or send it to standard error, and"
                + " check again."));
    return new Attempt(Status.STRAY_OUTPUT, answer, notes);
  }

  /**
   * Returns the last lines of a long output, without the characters that would steer a terminal.
   */
  static String tail(String text) {
    List<String> lines = text.stripTrailing().lines().toList();
    return (lines.size() > 14 ? "...\n" : "")
        + lines.stream()
            .skip(Math.max(0, lines.size() - 14))
            .map(line -> line.length() > 160 ? line.substring(0, 160) + "..." : line)
            .map(line -> line.replace("\t", "  ").replaceAll("\\p{Cc}", "?"))
            .collect(joining("\n"));
  }
}
