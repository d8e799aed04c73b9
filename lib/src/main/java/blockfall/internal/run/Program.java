package blockfall.internal.run;

import blockfall.internal.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A solution that runs as a new process for every input, so that no state passes between cases. */
public final class Program {
  private final List<String> command;
  private final boolean function; // whether it writes a value to a file named by one more argument
  private final int cases;
  private final ProcessRunner processes;
  private final Path directory;

  private Program(
      List<String> command, boolean function, int cases, ProcessRunner processes, Path directory) {
    this.command = command;
    this.function = function;
    this.cases = cases;
    this.processes = processes;
    this.directory = directory;
  }

  /** Takes any command that reads the input and prints the answer. */
  public static Program of(List<String> command, ProcessRunner processes) {
    return new Program(command, false, 200, processes, Path.of("").toAbsolutePath());
  }

  /**
   * Compiles a solution.
   *
   * @param mayBeFunction whether the problem takes a {@code solution(m, n, board)}
   */
  public static Program build(Source source, boolean mayBeFunction, ProcessRunner processes) {
    if (source.text().isBlank()) {
      throw new CannotRun(source.name() + " is empty. Expected a program.");
    }
    boolean function = mayBeFunction && source.isFunction();
    try {
      List<String> command = source.language().build(source, function, new Toolchain(processes));
      return new Program(
          command, function, source.language().cases(), processes, processes.folder());
    } catch (IOException e) {
      throw new CannotRun("Cannot prepare " + source.name() + ": " + e.getMessage());
    }
  }

  /** Returns how many inputs it can be given in a few seconds. */
  public int cases() {
    return cases;
  }

  /** Runs it on one input. */
  public Run run(String input, Duration limit) {
    Path valueFile = processes.newFile();
    try {
      List<String> words =
          function
              ? Stream.concat(command.stream(), Stream.of(valueFile.toString())).toList()
              : command;
      ProcessRunner.Ended ended = processes.run(words, directory, input, limit);
      String output = function ? "" : ended.output();
      if (ended.flooded()) {
        return new Run(new Ending.Flooded(), output, "");
      } else if (ended.timedOut()) {
        return new Run(new Ending.TimedOut(limit, Ending.Fate.PROCESS_ENDED), "", "");
      } else if (ended.exitCode() != 0) {
        String errors = processes.withoutFolder(ended.errors());
        return new Run(new Ending.Exited(ended.exitCode(), errors), output, "");
      } else if (function) {
        String value = Files.exists(valueFile) ? ProcessRunner.read(valueFile).strip() : "";
        return new Run(new Ending.Returned(value), value, ended.output());
      }
      return new Run(new Ending.Finished(), output, "");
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
}
