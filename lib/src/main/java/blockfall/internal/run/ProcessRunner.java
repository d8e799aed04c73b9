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
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * A temporary folder and the processes started for one check. Closing it, or the end of the JVM,
 * leaves neither behind. Input and output go through files, so no pipe can fill up and block.
 */
public final class ProcessRunner implements AutoCloseable {
  record Ended(
      List<String> command,
      int exitCode,
      boolean timedOut,
      boolean flooded,
      String output,
      String errors) {
    boolean succeeded() {
      return exitCode == 0 && !timedOut && !flooded;
    }
  }

  private static final long MOST_OUTPUT = 16 << 20;
  private static final int KEPT_OUTPUT = 1 << 16;

  private final String id = UUID.randomUUID().toString();
  private final AtomicLong numbers = new AtomicLong();
  private final Set<Process> running = ConcurrentHashMap.newKeySet();
  private final Thread hook = new Thread(this::clean);
  private final Path folder;
  private boolean closed;

  /** Makes the folder. */
  public ProcessRunner() {
    try {
      folder = Files.createTempDirectory("blockfall-check");
    } catch (IOException e) {
      throw new CannotRun("Cannot make a temporary folder: " + e.getMessage());
    }
    Runtime.getRuntime().addShutdownHook(hook);
  }

  Path folder() {
    return folder;
  }

  Path newFile() {
    return folder.resolve("run-" + numbers.incrementAndGet());
  }

  String withoutFolder(String text) {
    return text.replace(folder + File.separator, "");
  }

  /** Runs a command to its end, its time limit, or a flood of output. */
  Ended run(List<String> command, Path directory, String input, Duration limit) throws IOException {
    File in = newFile().toFile();
    File out = newFile().toFile();
    File err = newFile().toFile();
    String tag = id + "/" + in.getName() + "/";
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectInput(in)
            .redirectOutput(out)
            .redirectError(err);
    builder.environment().put(ProcessTrees.TAG, tag);
    Process process = start(builder, input);
    try {
      long start = System.nanoTime();
      boolean timedOut = false;
      while (!timedOut
          && out.length() + err.length() <= MOST_OUTPUT
          && !process.waitFor(10, TimeUnit.MILLISECONDS)) {
        timedOut = System.nanoTime() - start > limit.toNanos();
      }
      ProcessTrees.end(process);
      requireOpen(); // a process that the shutdown ended has not crashed
      return new Ended(
          command,
          process.waitFor(),
          timedOut,
          out.length() + err.length() > MOST_OUTPUT,
          read(out.toPath()),
          read(err.toPath()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped by an interrupt.");
    } finally {
      ProcessTrees.end(process);
      ProcessTrees.endTagged(tag, process.pid());
      running.remove(process);
      Stream.of(in, out, err).forEach(File::delete);
    }
  }

  /** Returns the end of a file. */
  static String read(Path file) throws IOException {
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
      long length = bytes.length();
      byte[] end = new byte[(int) Math.min(length, KEPT_OUTPUT)];
      bytes.seek(length - end.length);
      bytes.readFully(end);
      return new String(end, UTF_8);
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

  private synchronized Process start(ProcessBuilder builder, String input) throws IOException {
    requireOpen();
    try (OutputStream file = new FileOutputStream(builder.redirectInput().file())) {
      file.write(input.getBytes(UTF_8));
    }
    Process process = builder.start();
    running.add(process);
    return process;
  }

  private synchronized void requireOpen() {
    if (closed) {
      throw new CancellationException("Stopped by an interrupt.");
    }
  }

  private synchronized void clean() {
    closed = true;
    running.forEach(ProcessTrees::end);
    ProcessTrees.endTagged(id, 0);
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException gone) {
      // cleaned already
    }
  }
}
