package blockfall.internal.run;

import blockfall.internal.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * A temporary folder and the confined processes started for one check. Closing it, or the end of
 * the JVM, leaves neither behind.
 */
public final class ProcessRunner implements AutoCloseable {
  /** Exits with 0 only if it can write in its own folder, and not in the one that is named. */
  private static final String PROBE =
      "echo > inside || exit 1; (echo > \"$0/outside\") && exit 3;"
          + " [ $1 = STRICT ] && (read line < \"$0/secret\") && exit 3; exit 0";

  /** Why programs are not confined, although that was asked for. */
  public final Optional<String> whyNotConfined;

  private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
  private final Thread hook = new Thread(this::clean);
  private final Path folder;
  private Sandbox.Level level;
  private long folders;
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
    level = whyNotConfined.isPresent() ? Sandbox.Level.NONE : wanted;
    if (whyNotConfined.isPresent() && wanted == Sandbox.Level.STRICT) {
      close();
      throw new CannotRun(
          "Programs cannot be confined on this computer: " + whyNotConfined.get() + ".");
    }
  }

  private Optional<String> probe() {
    if (Platform.IS_WINDOWS) {
      return Optional.of("Windows has no way to do that without set-up");
    }
    Path other = newFolder();
    Disk.write(other.resolve("secret"), new byte[] {'\n'});
    Sandbox sandbox = sandbox(newFolder(), List.of());
    ProcessBuilder shell = new ProcessBuilder(Build.words("/bin/sh", "-c", PROBE, other, level));
    try {
      Run run =
          run(shell.directory(sandbox.folder().toFile()), sandbox, "", Duration.ofSeconds(10), 64);
      if (run.finished()) {
        return Optional.empty();
      }
      return Optional.of(
          run.ending().equals(new Ending.Exited(3))
              ? "a test program reached outside its folder"
              : "a test program did not run: " + Words.quote(run.errors().strip()));
    } catch (CannotRun e) {
      return Optional.of(e.headline.replaceFirst("Cannot start .*?: ", ""));
    }
  }

  /** Makes an empty folder, which goes when this is closed. */
  synchronized Path newFolder() {
    requireOpen();
    return Disk.folder(folder.resolve(Long.toString(++folders)));
  }

  /** Runs a command on this program's own streams, for as long as it likes. */
  public Ending supervise(List<String> command, Sandbox sandbox, int megabytes) {
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    return await(start(builder, sandbox), Duration.ofDays(365), megabytes).ending();
  }

  Sandbox sandbox(Path own, List<Path> readable) {
    return new Sandbox(level, own, readable, List.of(), true);
  }

  /** Returns error output with the source's own name in place of that of its copy. */
  String named(String errors, String copy, String name) {
    String place = "(file://)?" + Pattern.quote(folder.toString()) + "[/\\\\]\\d+[/\\\\]";
    String text = errors.isEmpty() ? "" : errors.replaceAll(place, "");
    return copy.isEmpty() ? text : text.replace("./" + copy, copy).replace(copy, name);
  }

  /** Runs a command to its end, or until it passes a limit of time, memory or output. */
  Run run(ProcessBuilder builder, Sandbox sandbox, String input, Duration limit, int megabytes) {
    Streams streams = new Streams(sandbox.folder().toFile());
    streams.give(input);
    builder.redirectInput(streams.in()).redirectOutput(streams.out()).redirectError(streams.err());
    return await(start(builder, sandbox), limit, megabytes);
  }

  synchronized ProcessTree start(ProcessBuilder builder, Sandbox sandbox) {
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

  private Run await(ProcessTree tree, Duration limit, int megabytes) {
    try {
      return tree.watch(
          tree.root::waitFor, () -> new Ending.Exited(tree.root.exitValue()), limit, megabytes);
    } finally {
      end(tree);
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
    Disk.delete(folder);
  }
}
