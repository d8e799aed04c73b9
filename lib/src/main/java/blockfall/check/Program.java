package blockfall.check;

import blockfall.check.Verdict.Status;
import blockfall.internal.Words;
import blockfall.internal.report.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A solution that runs as a new process for every input, so that no state passes between cases.
 *
 * @param function whether the command writes a returned value to a file named by one more argument
 * @param cases how many inputs it can be given in a few seconds
 */
record Program(
    List<String> command, boolean function, int cases, Workshop workshop, Path directory) {
  static Program command(List<String> command, Workshop workshop) {
    return new Program(command, false, 200, workshop, Path.of("").toAbsolutePath());
  }

  static String noAnswerAfter(Duration limit) {
    return Words.format(
        "There was no answer after %.1f s. Look for a loop whose condition never changes.",
        (double) limit.toMillis() / 1000);
  }

  Attempt run(String input, String expected, Duration limit) {
    Path valueFile = workshop.newFile();
    try {
      List<String> words =
          function
              ? Stream.concat(command.stream(), Stream.of(valueFile.toString())).toList()
              : command;
      Workshop.Ended ended = workshop.run(words, directory, input, limit);
      if (ended.flooded()) {
        return new Attempt(
            Status.STRAY_OUTPUT,
            function ? "" : ended.output(),
            List.of(
                new Part.Text(
                    "",
                    "The program was cut off for a flood of output. Look for debug output, or for a"
                        + " print inside an endless loop.")));
      }
      if (ended.timedOut()) {
        return new Attempt(Status.TIME_OUT, "", List.of(new Part.Text("", noAnswerAfter(limit))));
      }
      if (ended.exitCode() != 0) {
        return crash(ended);
      }
      return function
          ? Call.returned(
              Files.exists(valueFile) ? Workshop.read(valueFile).strip() : "",
              expected,
              ended.output())
          : Attempt.printed(ended.output(), expected, List.of());
    } catch (IOException e) {
      throw new CannotRun(
          "Cannot start "
              + Words.quote(command.get(0))
              + ": "
              + Objects.requireNonNullElse(e.getCause(), e).getMessage());
    } finally {
      valueFile.toFile().delete();
    }
  }

  private Attempt crash(Workshop.Ended ended) {
    String signal =
        switch (ended.exitCode()) {
          case 134 -> " (aborted)";
          case 136 -> " (arithmetic error)";
          case 139 -> " (segmentation fault: often an index off the board)";
          default -> "";
        };
    List<Part> parts =
        new ArrayList<>(
            List.of(
                new Part.Text(
                    "", "The program ended with exit code " + ended.exitCode() + signal + ".")));
    if (!ended.errors().isBlank()) {
      parts.add(
          new Part.Listings(
              List.of("The end of its error output"),
              List.of(Attempt.tail(workshop.withoutFolder(ended.errors())))));
    }
    return new Attempt(Status.CRASH, function ? "" : ended.output().strip(), parts);
  }
}
