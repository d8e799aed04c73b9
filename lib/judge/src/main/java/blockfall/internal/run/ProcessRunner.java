package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A temporary folder and the processes started for one check. Closing it, or the end of the JVM,
 * leaves neither behind. Input and output go through files, so no pipe can fill up and block.
 */
public final class ProcessRunner implements AutoCloseable {
  /** Why a process was ended. */
  enum Limit {
    NONE,
    TIME,
    OUTPUT,
    MEMORY
  }

  record Ended(
      List<String> command,
      int exitCode,
      Limit passed,
      String output,
      String errors,
      Duration took) {
    boolean succeeded() {
      return exitCode == 0 && passed == Limit.NONE;
    }
  }

  private static final int MOST_OUTPUT = 16 << 20;
  private static final int END_OF_OUTPUT = 1 << 16;

  /** What Java itself prints when the user has set options in the environment. */
  private static final Pattern JAVA_NOTICE =
      Pattern.compile("(?m)^(NOTE: )?Picked up \\w*JAVA\\w*_OPTIONS: .*\\R");

  private final AtomicLong numbers = new AtomicLong();
  private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
  private final Thread hook = new Thread(this::clean);
  private final Path folder;
  private boolean closed;

  /** Makes the folder. */
  public ProcessRunner() {
    try {
      folder = Files.createTempDirectory("blockfall-check").toRealPath();
    } catch (IOException e) {
      throw new CannotRun("Cannot make a temporary folder: " + e.getMessage());
    }
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Makes an empty folder, which goes when this is closed. */
  public synchronized Path newFolder() throws IOException {
    requireOpen();
    return Files.createDirectory(folder.resolve(Long.toString(numbers.incrementAndGet())));
  }

  String withoutFolders(String text) {
    return text.replaceAll(
        "(file://)?" + Pattern.quote(folder.toString()) + "[/\\\\]\\d+[/\\\\]", "");
  }

  /** Runs a command to its end, or until it passes a limit of time, memory or output. */
  Ended run(List<String> command, Path directory, String input, Duration limit, long mostBytes)
      throws IOException {
    Path own = newFolder();
    try {
      return run(command, directory, own, input, limit, mostBytes);
    } finally {
      delete(own);
    }
  }

  /** The same, with the streams in a folder that belongs to this run alone. */
  Ended run(
      List<String> command, Path directory, Path own, String input, Duration limit, long mostBytes)
      throws IOException {
    File out = own.resolve("out").toFile();
    File err = own.resolve("err").toFile();
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectInput(own.resolve("in").toFile())
            .redirectOutput(out)
            .redirectError(err);
    builder.environment().put("ASAN_OPTIONS", "detect_leaks=0");
    ProcessTree tree;
    synchronized (this) {
      requireOpen();
      try (OutputStream file = new FileOutputStream(builder.redirectInput().file())) {
        file.write(input.getBytes(UTF_8));
      }
      tree = new ProcessTree(builder, own);
      running.add(tree);
    }
    Process process = tree.root();
    try {
      Limit passed = Limit.NONE;
      for (int tick = 1;
          passed == Limit.NONE && !process.waitFor(10, TimeUnit.MILLISECONDS);
          tick++) {
        if (tick % 10 == 0) {
          tree.look();
        }
        if (out.length() + err.length() > MOST_OUTPUT) {
          passed = Limit.OUTPUT;
        } else if (tick > 10 && Platform.residentBytes(process.pid()) > mostBytes) {
          passed = Limit.MEMORY;
        } else if (isLate(process, tree.nanosSinceStart(), limit.toNanos())) {
          passed = Limit.TIME;
        }
      }
      Duration took = Duration.ofNanos(tree.nanosSinceStart());
      tree.end();
      requireOpen(); // a process that the shutdown ended has not crashed
      passed = out.length() + err.length() > MOST_OUTPUT ? Limit.OUTPUT : passed;
      String output = read(out, passed == Limit.NONE ? MOST_OUTPUT : END_OF_OUTPUT);
      String errors = JAVA_NOTICE.matcher(read(err, END_OF_OUTPUT)).replaceAll("");
      return new Ended(command, process.waitFor(), passed, output, errors, took);
    } catch (InterruptedException e) {
      tree.end();
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped by an interrupt.");
    } finally {
      running.remove(tree);
    }
  }

  /** Time spent waiting for a core on a busy machine does not count, up to a point. */
  private static boolean isLate(Process process, long nanos, long limit) {
    return nanos > limit
        && (nanos > 20 * limit || nanos - Platform.nanosWaitingForACore(process.pid()) > limit);
  }

  private static String read(File file, int most) throws IOException {
    try (RandomAccessFile bytes = new RandomAccessFile(file, "r")) {
      long length = bytes.length();
      byte[] end = new byte[(int) Math.min(length, most)];
      bytes.seek(length - end.length);
      bytes.readFully(end);
      return new String(end, UTF_8);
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

  private synchronized void requireOpen() {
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
