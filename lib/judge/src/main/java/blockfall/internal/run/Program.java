package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.record.RecordingFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A solution that starts afresh for every input, so that nothing passes between cases. */
public final class Program {
  /** The memory that a solution may use. */
  public static final int MEGABYTES = 512;

  private static final int FOR_JAVA_ITSELF = 256;
  private static final Duration TIME_TO_LOOK_INSIDE = Duration.ofSeconds(8);
  private static final String VALUE = ".value";

  /** What a runner leaves as the value while the file's own top-level code runs. */
  private static final String LOADING = "(loading)";

  public final Form form;

  /** Its source, unless it is a command. */
  public final Optional<Source> source;

  /** The files in which it finds its input, besides standard input. */
  public List<LocalFile> supplied = List.of();

  private final Toolchain tools;
  private final Build build;
  private final int megabytes;
  private Queue<Server> idle = new ConcurrentLinkedQueue<>();

  /** Takes a command that reads the input and prints the answer. It runs in the present folder. */
  public Program(List<String> command, ProcessRunner processes) {
    tools = new Toolchain(processes);
    build = new Build(command, "", List::of);
    form = Form.PROGRAM;
    source = Optional.empty();
    megabytes = MEGABYTES;
  }

  private Program(Source source, Form form, Toolchain tools) {
    source.others().forEach(tools::write);
    this.tools = tools;
    this.form = form;
    this.source = Optional.of(source);
    build = source.language().build(source, form, tools);
    megabytes = MEGABYTES + (source.language() instanceof JavaLanguage ? FOR_JAVA_ITSELF : 0);
  }

  /** Compiles a solution. */
  public static Program build(Source source, Form form, ProcessRunner processes) {
    if (source.text().isBlank()) {
      throw new CannotRun(
          source.pasted()
              ? "Paste a program between the quotes first."
              : source.name() + " is empty. Expected a program.");
    }
    Toolchain tools = new Toolchain(processes);
    try {
      return new Program(source, form, tools);
    } catch (CannotRun e) {
      if (e.rejection) {
        requireWorking(source, tools);
      }
      throw e;
    }
  }

  /**
   * Compiles another text in its place.
   *
   * @param hasty whether it is one of many, to be compiled quickly and checked only by running
   */
  public Program withText(String text, boolean hasty) {
    Program other = new Program(source.orElseThrow().withText(text), form, tools.another(hasty));
    other.supplied = supplied;
    other.idle = idle;
    return other;
  }

  /** Returns how many inputs it can be given in a few seconds. */
  public int cases() {
    return source.map(known -> known.language().cases).orElse(200);
  }

  /** Refuses to go on unless its language can run an empty program here. */
  public void requireWorkingMachine() {
    source.ifPresent(known -> requireWorking(known, tools.another(false)));
  }

  private static void requireWorking(Source source, Toolchain tools) {
    List<String> command = source.language().emptyRun(tools);
    Run run = tools.run(command);
    if (!run.finished()) {
      throw new CannotRun(
          "The computer is at fault, and not the solution: " + command.get(0) + " does not work.",
          (run.answer() + run.errors()).strip(),
          false);
    }
  }

  /** Runs it on one input in a new process, as a judge does, with any arguments. */
  public Run run(String input, Duration limit, String... arguments) {
    return inANewProcess(
        Build.words(build.command(), List.of(arguments)), 0, input, limit, megabytes);
  }

  /** Tells whether {@link #runQuickly} is another way than {@link #run}. */
  public boolean hasAQuickWay() {
    return !build.server().isEmpty() && supplied.isEmpty();
  }

  /**
   * Runs it in a {@link Server}, if its language has one. That may go wrong where a new process
   * would not, and tells no details of a crash.
   *
   * @param edit the number that a program with several edits in it reads to choose one, or 0
   */
  public Run runQuickly(int edit, String input, Duration limit, String... arguments) {
    if (!hasAQuickWay()) {
      return inANewProcess(
          Build.words(build.command(), List.of(arguments)), edit, input, limit, megabytes);
    }
    List<String> words = Build.words(build.job(), List.of(arguments));
    Server server = idle.poll();
    server =
        server == null ? new Server(tools.processes(), build.server(), tools.readable()) : server;
    Path value = server.folder.resolve(VALUE);
    Disk.delete(value);
    Optional<Run> run = server.run(withValueFile(words, value), edit, input, limit, megabytes);
    Run result = run.map(raw -> judge(raw, value)).orElse(new Run(new Ending.Exited(-1), "", ""));
    if (run.isPresent()) {
      idle.add(server);
    }
    return result;
  }

  /** Runs it line by line, if its language allows that and all goes well. */
  public Optional<Recorded> record(String input) {
    Path own = tools.processes().newFolder();
    Path file = own.resolve(".recording");
    try {
      List<String> command = build.recording().apply(file);
      if (command.isEmpty() || !source.orElseThrow().others().isEmpty()) {
        return Optional.empty();
      }
      Run run = runIn(own, command, 0, input, TIME_TO_LOOK_INSIDE, 4 * MEGABYTES);
      return RecordingFile.read(file, source.get().listing())
          .map(steps -> new Recorded(steps, run));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException cannotFollow) {
      return Optional.empty();
    }
  }

  /** Runs it under the sanitizers, if its compiler has them, and returns what they found. */
  public Optional<SanitizerReport> sanitize(String input) {
    return Optional.of(build.sanitized().get())
        .filter(command -> !command.isEmpty())
        .map(command -> inANewProcess(command, 0, input, Duration.ofSeconds(3), 4 * MEGABYTES))
        .flatMap(run -> SanitizerReport.in(run.errors(), source.orElseThrow().listing()));
  }

  private Run inANewProcess(List<String> words, int edit, String input, Duration limit, int most) {
    Path own = tools.processes().newFolder();
    try {
      return runIn(own, words, edit, input, limit, most);
    } finally {
      Disk.delete(own);
    }
  }

  private Run runIn(
      Path own, List<String> words, int edit, String input, Duration limit, int most) {
    Path value = own.resolve(VALUE);
    ProcessBuilder builder = new ProcessBuilder(withValueFile(words, value));
    if (source.isPresent()) {
      int depth = supplied.isEmpty() ? 1 : LocalFile.MOST_PARENTS + 1;
      Path directory = Disk.folder(own.resolve("a/".repeat(depth)));
      builder.directory(directory.toFile());
      for (LocalFile file : supplied) {
        Disk.write(directory.resolve(file.path()).normalize(), input.getBytes(UTF_8));
      }
    }
    builder.environment().put("ASAN_OPTIONS", "detect_leaks=0");
    builder.environment().put("BLOCKFALL_EDIT", Integer.toString(edit));
    Sandbox sandbox = tools.processes().sandbox(own, tools.readable());
    return judge(tools.processes().run(builder, sandbox, input, limit, most), value);
  }

  /** A function's answer is its value, whatever it prints. */
  private Run judge(Run run, Path valueFile) {
    String name = source.map(Source::name).orElse("");
    String errors = tools.processes().named(run.errors(), build.copyName(), name);
    if (form == Form.PROGRAM) {
      return new Run(run.ending(), run.answer(), "", errors, run.took());
    }
    String value = Disk.end(valueFile.toFile(), 1 << 16).strip();
    Ending ending = run.finished() ? new Ending.Returned(value) : run.ending();
    if (value.equals(LOADING)) {
      value = "";
      ending = run.ending() instanceof Ending.Exited ? new Ending.NotCalled() : ending;
    }
    return new Run(ending, value, run.answer(), errors, run.took());
  }

  private List<String> withValueFile(List<String> words, Path value) {
    return form == Form.FUNCTION ? Build.words(words, value) : words;
  }
}
