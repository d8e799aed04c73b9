package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import blockfall.internal.record.RecordingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solution that gets a new process and a new folder for every input, so that nothing passes
 * between cases.
 */
public final class Program {
  /** The memory that a solution may use. */
  public static final int MEGABYTES = 512;

  private static final Duration TIME_TO_LOOK_INSIDE = Duration.ofSeconds(8);

  private final ProcessRunner processes;
  private final Build build;
  private final Form form;
  private final @Nullable Source source;
  private final List<LocalFile> supplied;

  private Program(
      ProcessRunner processes,
      Build build,
      Form form,
      @Nullable Source source,
      List<LocalFile> supplied) {
    this.processes = processes;
    this.build = build;
    this.form = form;
    this.source = source;
    this.supplied = supplied;
  }

  /**
   * Takes any command that reads the input and prints the answer. It runs in the present folder.
   */
  public static Program of(List<String> command, ProcessRunner processes) {
    return new Program(processes, new Build.Plain(command, ""), Form.PROGRAM, null, List.of());
  }

  /** Compiles a solution. */
  public static Program build(Source source, Form form, ProcessRunner processes) {
    if (source.text().isBlank()) {
      throw new CannotRun(source.name() + " is empty. Expected a program.");
    }
    try {
      Build build =
          source.language.build(source, form, new Toolchain(processes, processes.newFolder()));
      return new Program(processes, build, form, source, List.of());
    } catch (IOException e) {
      throw new CannotRun("Cannot prepare " + source.name() + ": " + e.getMessage());
    }
  }

  /** Returns this program with each input also put in these files. */
  public Program withInputIn(List<LocalFile> files) {
    return new Program(processes, build, form, source, files);
  }

  /** Returns the files in which it finds its input. */
  public List<LocalFile> suppliedFiles() {
    return supplied;
  }

  /** Returns its source, unless it is a command. */
  public Optional<Source> source() {
    return Optional.ofNullable(source);
  }

  /** Returns how it is run. */
  public Form form() {
    return form;
  }

  /** Returns how many inputs it can be given in a few seconds. */
  public int cases() {
    return source == null ? 200 : source.language.cases();
  }

  /** Runs it on one input, with any arguments. */
  public Run run(String input, Duration limit, String... arguments) {
    boolean capped = source != null && !build.limitsItsMemory();
    List<String> command = Stream.concat(build.command().stream(), Stream.of(arguments)).toList();
    return run(command, input, limit, capped ? (long) MEGABYTES << 20 : Long.MAX_VALUE);
  }

  /** Runs it line by line, if its language allows that and all goes well. */
  public Optional<Recorded> record(String input) {
    try {
      Path file = processes.newFolder().resolve("recording");
      Optional<List<String>> command = build.recordingTo(file);
      if (command.isEmpty() || source == null) {
        return Optional.empty();
      }
      Run run = run(command.get(), input, TIME_TO_LOOK_INSIDE, (4L * MEGABYTES) << 20);
      return RecordingFile.read(file, source.listing())
          .map(recording -> new Recorded(recording, run));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException cannotFollow) {
      return Optional.empty();
    }
  }

  /** Runs it under the sanitizers, if its compiler has them, and returns what they found. */
  public Optional<SanitizerReport> sanitize(String input) {
    try {
      return build
          .sanitized()
          .flatMap(
              command ->
                  SanitizerReport.in(
                      run(command, input, Duration.ofSeconds(3), Long.MAX_VALUE).errors(),
                      requireNonNull(source).listing()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private Run run(List<String> command, String input, Duration limit, long mostBytes) {
    try {
      Path own = processes.newFolder();
      try {
        Path value = own.resolve("value");
        List<String> words =
            form == Form.FUNCTION
                ? Stream.concat(command.stream(), Stream.of(value.toString())).toList()
                : command;
        return judge(
            processes.run(words, directory(own, input), own, input, limit, mostBytes),
            value,
            limit);
      } finally {
        ProcessRunner.delete(own);
      }
    } catch (IOException e) {
      throw new CannotRun(
          "Cannot start "
              + Words.quote(command.get(0))
              + ": "
              + Objects.requireNonNullElse(e.getCause(), e).getMessage());
    }
  }

  private Path directory(Path own, String input) throws IOException {
    if (source == null) {
      return Path.of("").toAbsolutePath();
    }
    Path directory =
        Files.createDirectories(
            own.resolve("a/".repeat(supplied.isEmpty() ? 1 : LocalFile.MOST_PARENTS + 1)));
    for (LocalFile file : supplied) {
      Path path = directory.resolve(file.path()).normalize();
      Files.createDirectories(requireNonNull(path.getParent()));
      Files.writeString(path, input);
    }
    return directory;
  }

  private Run judge(ProcessRunner.Ended ended, Path valueFile, Duration limit) throws IOException {
    boolean function = form == Form.FUNCTION;
    String value =
        Files.exists(valueFile) ? new String(Files.readAllBytes(valueFile), UTF_8).strip() : "";
    Ending ending =
        switch (ended.passed()) {
          case OUTPUT -> new Ending.Flooded();
          case MEMORY -> new Ending.OutOfMemory(MEGABYTES);
          case TIME -> new Ending.TimedOut(limit, Ending.Fate.PROCESS_ENDED);
          case NONE ->
              ended.exitCode() != 0
                  ? new Ending.Exited(ended.exitCode())
                  : function ? new Ending.Returned(value) : new Ending.Finished();
        };
    String errors = processes.withoutFolders(ended.errors());
    return new Run(
        ending,
        function ? value : ended.output(),
        function ? ended.output() : "",
        source == null ? errors : errors.replace(build.copyName(), source.name()),
        ended.took());
  }
}
