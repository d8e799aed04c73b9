package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * A confined Java or Python that stays up, and runs a program afresh for each input. That is some
 * thirty times quicker than a new process, and nearly always the same.
 *
 * <p>It is sent a line of words with tabs between them: the limit in milliseconds, the number of an
 * edit, and what to run. It uses the files of {@link Streams}, and answers {@code exit CODE} or
 * {@code exit late}. If it cannot stop a program, it ends.
 */
final class Server {
  private final ProcessRunner processes;
  private final ProcessTree tree;
  private final Streams streams;
  private final Path directory;
  private final Writer jobs;
  private final Semaphore answered = new Semaphore(0);
  private volatile String answer = "";

  Server(ProcessRunner processes, List<String> command, List<Path> readable) throws IOException {
    this.processes = processes;
    streams = new Streams(processes.newFolder());
    directory = Files.createDirectory(streams.folder().resolve("work"));
    tree =
        processes.start(
            new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true),
            processes.sandbox(streams.folder(), readable));
    jobs = tree.root().outputWriter(UTF_8);
    Thread listener = new Thread(this::listen, "blockfall-server");
    listener.setDaemon(true);
    listener.start();
  }

  Path folder() {
    return streams.folder();
  }

  /** Returns how the job ended, or nothing if this server has ended with it. */
  Optional<Streams.Ended> run(
      List<String> job, int edit, String input, Duration limit, int megabytes) throws IOException {
    for (File left : Objects.requireNonNullElse(directory.toFile().listFiles(), new File[0])) {
      ProcessRunner.delete(left.toPath());
    }
    streams.give(input);
    try {
      jobs.append(limit.toMillis() + "\t" + edit + "\t" + String.join("\t", job) + "\n").flush();
    } catch (IOException ended) {
      answer = "";
    }
    ProcessTree.Watched watched =
        tree.watch(
            time -> answered.tryAcquire(time, TimeUnit.MILLISECONDS),
            limit.plusSeconds(1),
            megabytes,
            streams::printed);
    String code = answer;
    if (watched.passed() != ProcessTree.Limit.NONE || code.isEmpty()) {
      processes.end(tree);
      return Optional.empty();
    }
    return Optional.of(
        code.equals("late")
            ? streams.ended(-1, new ProcessTree.Watched(ProcessTree.Limit.TIME, limit))
            : streams.ended(Integer.parseInt(code), watched));
  }

  private void listen() {
    try (BufferedReader lines = tree.root().inputReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.matches("exit (late|-?\\d{1,9})")) {
          answer = line.substring("exit ".length());
          answered.release();
        }
      }
    } catch (IOException ended) {
      // as at the end of its output
    }
    answer = "";
    answered.release();
  }
}
