package blockfall.internal.run;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import blockfall.internal.record.RecordingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A solution that starts afresh for every input, so that nothing passes between cases. */
public final class Program {
  /** The memory that a solution may use. */
  public static final int MEGABYTES = 512;

  private static final Duration TIME_TO_LOOK_INSIDE = Duration.ofSeconds(8);
  private static final String VALUE = ".value";

  /** What a runner leaves as the value while the file's own top-level code runs. */
  private static final String LOADING = "(loading)";

  private final Toolchain tools;
  private final Build build;
  private final Form form;
  private final @Nullable Source source;
  private final List<LocalFile> supplied;
  private final Queue<Server> idle;

  private Program(
      Toolchain tools,
      Build build,
      Form form,
      @Nullable Source source,
      List<LocalFile> supplied,
      Queue<Server> idle) {
    this.tools = tools;
    this.build = build;
    this.form = form;
    this.source = source;
    this.supplied = supplied;
    this.idle = idle;
  }

  /**
   * Takes any command that reads the input and prints the answer. It runs in the present folder.
   */
  public static Program of(List<String> command, ProcessRunner processes) {
    try {
      Build build = new Build.Plain(command, "");
      return new Program(
          new Toolchain(processes),
          build,
          Form.PROGRAM,
          null,
          List.of(),
          new ConcurrentLinkedQueue<>());
    } catch (IOException e) {
      throw cannotStart(command.get(0), e);
    }
  }

  /** Compiles a solution. */
  public static Program build(Source source, Form form, ProcessRunner processes) {
    if (source.text().isBlank()) {
      throw new CannotRun(
          source.isPasted()
              ? "Paste a program between the quotes first."
              : source.name() + " is empty. Expected a program.");
    }
    try {
      Toolchain tools = new Toolchain(processes);
      try {
        Build build = compile(source, form, tools);
        return new Program(tools, build, form, source, List.of(), new ConcurrentLinkedQueue<>());
      } catch (CannotRun e) {
        if (e.isRejection()) {
          requireWorking(source.language, tools);
        }
        throw e;
      }
    } catch (IOException e) {
      throw cannotStart(source.name(), e);
    }
  }

  /**
   * Compiles another text in its place.
   *
   * @param hasty whether it is one of many, to be compiled quickly and checked only by running
   */
  public Program withText(String text, boolean hasty) {
    Source changed = requireNonNull(source).withText(text);
    try {
      Toolchain other = tools.another(hasty);
      return new Program(other, compile(changed, form, other), form, changed, supplied, idle);
    } catch (IOException e) {
      throw cannotStart(changed.name(), e);
    }
  }

  private static Build compile(Source source, Form form, Toolchain tools) throws IOException {
    for (Map.Entry<String, String> file : source.others().entrySet()) {
      tools.write(file.getKey(), file.getValue());
    }
    return source.language.build(source, form, tools);
  }

  /** Returns this program with each input also put in these files. */
  public Program withInputIn(List<LocalFile> files) {
    return new Program(tools, build, form, source, files, idle);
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

  /** Refuses to go on unless its language can run an empty program here. */
  public void requireWorkingMachine() {
    try {
      if (source != null) {
        requireWorking(source.language, tools.another(false));
      }
    } catch (IOException e) {
      throw cannotStart(build.command().get(0), e);
    }
  }

  private static void requireWorking(Language language, Toolchain tools) throws IOException {
    List<String> command = language.emptyRun(tools);
    Streams.Ended ended = tools.run(command);
    if (!ended.succeeded()) {
      throw new CannotRun(
          "The computer is at fault, and not the solution: " + command.get(0) + " does not work.",
          (ended.output() + ended.errors()).strip());
    }
  }

  /** Runs it on one input in a new process, as a judge does, with any arguments. */
  public Run run(String input, Duration limit, String... arguments) {
    return inANewProcess(with(build.command(), arguments), 0, input, limit, build.megabytes());
  }

  /** Tells whether {@link #runQuickly} is another way than {@link #run}. */
  public boolean hasAQuickWay() {
    return build.served().isPresent() && supplied.isEmpty();
  }

  /**
   * Runs it in a {@link Server}, if its language has one. That may go wrong where a new process
   * would not, and tells no details of a crash.
   *
   * @param edit the number that a program with several edits in it reads to choose one, or 0
   */
  public Run runQuickly(int edit, String input, Duration limit, String... arguments) {
    if (!hasAQuickWay()) {
      return inANewProcess(with(build.command(), arguments), edit, input, limit, build.megabytes());
    }
    Build.Served served = build.served().orElseThrow();
    try {
      Server server = idle.poll();
      server = server == null ? new Server(processes(), served.server(), tools.readable()) : server;
      Path value = server.folder().resolve(VALUE);
      Files.deleteIfExists(value);
      Optional<Streams.Ended> ended =
          server.run(
              withValueFile(with(served.job(), arguments), value),
              edit,
              input,
              limit,
              build.megabytes());
      if (ended.isEmpty()) {
        return new Run(new Ending.Exited(-1), "", "");
      }
      Run run = judge(ended.get(), value, limit);
      idle.add(server);
      return run;
    } catch (IOException e) {
      throw cannotStart(served.server().get(0), e);
    }
  }

  /** Runs it line by line, if its language allows that and all goes well. */
  public Optional<Recorded> record(String input) {
    if (source == null || !source.others().isEmpty()) {
      return Optional.empty();
    }
    try {
      Path own = processes().newFolder();
      Path file = own.resolve(".recording");
      Optional<List<String>> command = build.recordingTo(file);
      if (command.isEmpty()) {
        return Optional.empty();
      }
      Run run = runIn(own, command.get(), 0, input, TIME_TO_LOOK_INSIDE, 4 * MEGABYTES);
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
          .map(command -> inANewProcess(command, 0, input, Duration.ofSeconds(3), 4 * MEGABYTES))
          .flatMap(run -> SanitizerReport.in(run.errors(), requireNonNull(source).listing()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private Run inANewProcess(
      List<String> command, int edit, String input, Duration limit, int megabytes) {
    try {
      Path own = processes().newFolder();
      try {
        return runIn(own, command, edit, input, limit, megabytes);
      } finally {
        ProcessRunner.delete(own);
      }
    } catch (IOException e) {
      throw cannotStart(command.get(0), e);
    }
  }

  private Run runIn(
      Path own, List<String> command, int edit, String input, Duration limit, int megabytes)
      throws IOException {
    Path value = own.resolve(VALUE);
    ProcessBuilder builder =
        new ProcessBuilder(withValueFile(command, value)).directory(directory(own, input).toFile());
    builder.environment().put("ASAN_OPTIONS", "detect_leaks=0");
    builder.environment().put("BLOCKFALL_EDIT", Integer.toString(edit));
    Sandbox sandbox = processes().sandbox(own, tools.readable());
    return judge(processes().run(builder, sandbox, input, limit, megabytes), value, limit);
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

  private Run judge(Streams.Ended ended, Path valueFile, Duration limit) throws IOException {
    boolean function = form == Form.FUNCTION;
    String written = function ? Streams.end(valueFile.toFile(), 1 << 16).strip() : "";
    String value = written.equals(LOADING) ? "" : written;
    Ending ending =
        switch (ended.passed()) {
          case OUTPUT -> new Ending.Flooded();
          case MEMORY -> new Ending.OutOfMemory(MEGABYTES);
          case TIME -> new Ending.TimedOut(limit, Ending.Fate.PROCESS_ENDED);
          case NONE -> {
            if (written.equals(LOADING)) {
              yield new Ending.NotCalled();
            } else if (ended.exitCode() != 0) {
              yield new Ending.Exited(ended.exitCode());
            }
            yield function ? new Ending.Returned(value) : new Ending.Finished();
          }
        };
    String errors = processes().withoutFolders(ended.errors());
    return new Run(
        ending,
        function ? value : ended.output(),
        function ? ended.output() : "",
        source == null
            ? errors
            : errors
                .replace("./" + build.copyName(), build.copyName())
                .replace(build.copyName(), source.name()),
        ended.used());
  }

  private List<String> withValueFile(List<String> command, Path value) {
    return form == Form.FUNCTION ? with(command, value.toString()) : command;
  }

  private ProcessRunner processes() {
    return tools.processes();
  }

  private static List<String> with(List<String> command, String... more) {
    return Stream.concat(command.stream(), Stream.of(more)).toList();
  }

  private static CannotRun cannotStart(String what, IOException e) {
    return new CannotRun(
        "Cannot start "
            + Words.quote(what)
            + ": "
            + Objects.requireNonNullElse(e.getCause(), e).getMessage());
  }
}
