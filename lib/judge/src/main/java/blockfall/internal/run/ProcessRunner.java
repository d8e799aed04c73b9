package blockfall.internal.run;

import blockfall.internal.Words;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A temporary folder and the confined processes started for one check. Closing it, or the end of
 * the JVM, leaves neither behind.
 */
public final class ProcessRunner implements AutoCloseable {
  /** Exits with 0 only if it can write in its own folder, and not in the one that is named. */
  private static final String PROBE =
      "echo > inside || exit 1; (echo > \"$0/outside\") && exit 3;"
          + " [ $1 = STRICT ] && (read line < \"$0/secret\") && exit 3; exit 0";

  private final AtomicLong numbers = new AtomicLong();
  private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
  private final Thread hook = new Thread(this::clean);
  private final Path folder;
  private final Optional<String> whyNotConfined;
  private Sandbox.Level level;
  private volatile boolean closed;

  /**
   * Makes the folder, and proves that the confinement works. If it does not, one's own code runs
   * without it, and homework is refused.
   */
  public ProcessRunner(Sandbox.Level wanted) {
    try {
      folder = Files.createTempDirectory("blockfall-check").toRealPath();
    } catch (IOException e) {
      throw new CannotRun("Cannot make a temporary folder: " + e.getMessage());
    }
    Runtime.getRuntime().addShutdownHook(hook);
    level = wanted;
    whyNotConfined = wanted == Sandbox.Level.NONE ? Optional.empty() : probe();
    if (whyNotConfined.isPresent()) {
      level = Sandbox.Level.NONE;
      if (wanted == Sandbox.Level.STRICT) {
        close();
        throw new CannotRun(
            "Programs cannot be confined on this computer: " + whyNotConfined.get() + ".");
      }
    }
  }

  /** Says why programs are not confined, although that was asked for. */
  public Optional<String> whyNotConfined() {
    return whyNotConfined;
  }

  private Optional<String> probe() {
    try {
      Path other = newFolder();
      Files.writeString(other.resolve("secret"), "\n");
      Sandbox sandbox = sandbox(newFolder(), List.of());
      ProcessBuilder shell =
          new ProcessBuilder("/bin/sh", "-c", PROBE, other.toString(), level.name());
      Streams.Ended ended =
          run(shell.directory(sandbox.folder().toFile()), sandbox, "", Duration.ofSeconds(10), 64);
      return ended.succeeded()
          ? Optional.empty()
          : Optional.of(
              ended.exitCode() == 3
                  ? "a test program reached outside its folder"
                  : "a test program did not run: " + Words.quote(ended.errors().strip()));
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /** Makes an empty folder, which goes when this is closed. */
  public synchronized Path newFolder() throws IOException {
    requireOpen();
    return Files.createDirectory(folder.resolve(Long.toString(numbers.incrementAndGet())));
  }

  /**
   * Runs a command on this program's own streams, for as long as it likes. Returns its exit code,
   * or nothing if it was ended for its memory.
   */
  public Optional<Integer> supervise(List<String> command, Sandbox sandbox, int megabytes)
      throws IOException {
    ProcessTree tree = start(new ProcessBuilder(command).inheritIO(), sandbox);
    return await(tree, Duration.ofDays(365), megabytes, new Streams(folder)).passed()
            == ProcessTree.Limit.NONE
        ? Optional.of(tree.root().exitValue())
        : Optional.empty();
  }

  Sandbox sandbox(Path own, List<Path> readable) {
    return new Sandbox(level, own, readable, List.of(), true);
  }

  String withoutFolders(String text) {
    return text.isEmpty()
        ? text
        : text.replaceAll(
            "(file://)?" + Pattern.quote(folder.toString()) + "[/\\\\]\\d+[/\\\\]", "");
  }

  /** Runs a command to its end, or until it passes a limit of time, memory or output. */
  Streams.Ended run(
      ProcessBuilder builder, Sandbox sandbox, String input, Duration limit, int megabytes)
      throws IOException {
    Streams streams = new Streams(sandbox.folder());
    streams.give(input);
    builder.redirectInput(streams.in()).redirectOutput(streams.out()).redirectError(streams.err());
    ProcessTree tree = start(builder, sandbox);
    ProcessTree.Watched watched = await(tree, limit, megabytes, streams);
    return streams.ended(
        watched.passed() == ProcessTree.Limit.NONE ? tree.root().exitValue() : -1, watched);
  }

  synchronized ProcessTree start(ProcessBuilder builder, Sandbox sandbox) throws IOException {
    requireOpen();
    ProcessTree tree = new ProcessTree(builder, sandbox);
    running.add(tree);
    return tree;
  }

  void end(ProcessTree tree) {
    tree.end();
    running.remove(tree);
    requireOpen(); // a process that the shutdown ended has not crashed
  }

  private ProcessTree.Watched await(
      ProcessTree tree, Duration limit, int megabytes, Streams streams) {
    try {
      return tree.watch(
          time -> tree.root().waitFor(time, TimeUnit.MILLISECONDS),
          limit,
          megabytes,
          streams::printed);
    } finally {
      end(tree);
    }
  }

  static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException gone) {
      // cleaned already
    }
  }

  @Override
  public void close() {
    clean();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // the hook has done the same work
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new CancellationException("Stopped by an interrupt.");
    }
  }

  private synchronized void clean() {
    closed = true;
    running.forEach(ProcessTree::end);
    delete(folder);
  }
}
