package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;

/**
 * A confined Java or Python that stays up, and runs a program afresh for each input. That is some
 * thirty times quicker than a new process, and nearly always the same.
 *
 * <p>It is sent a line of words with tabs between them: the limit in milliseconds, the number of an
 * edit, and what to run. It uses the files of {@link Streams}, and answers {@code exit CODE} or
 * {@code exit late}. If it cannot stop a program, it ends.
 */
final class Server {
  final Path folder;
  private final ProcessRunner processes;
  private final ProcessTree tree;
  private final Path directory;
  private final PrintWriter jobs;
  private final Semaphore answered = new Semaphore(0);
  private volatile String answer = "";

  Server(ProcessRunner processes, List<String> command, List<Path> readable) {
    this.processes = processes;
    folder = processes.newFolder();
    directory = Disk.folder(folder.resolve("work"));
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    tree = processes.start(builder.redirectErrorStream(true), processes.sandbox(folder, readable));
    jobs = new PrintWriter(tree.root.outputWriter(UTF_8));
    Thread listener = new Thread(this::listen, "blockfall-server");
    listener.setDaemon(true);
    listener.start();
  }

  /** Returns how the job ended, or nothing if this server has ended with it. */
  Optional<Run> run(List<String> job, int edit, String input, Duration limit, int megabytes) {
    Disk.names(directory.toString()).forEach(left -> Disk.delete(directory.resolve(left)));
    new Streams(folder.toFile()).give(input);
    answer = "";
    jobs.append(limit.toMillis() + "\t" + edit + "\t" + String.join("\t", job) + "\n").flush();
    Run run =
        tree.watch(answered::tryAcquire, () -> ending(limit), limit.plusSeconds(1), megabytes);
    if (answer.isEmpty() || !run.ending().equals(ending(limit))) {
      processes.end(tree);
      return Optional.empty();
    }
    return Optional.of(run);
  }

  private Ending ending(Duration limit) {
    String code = answer;
    return code.matches("late|")
        ? new Ending.TimedOut(limit)
        : new Ending.Exited((int) Long.parseLong(code));
  }

  private void listen() {
    try (BufferedReader lines = tree.root.inputReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.matches("exit (late|-?\\d{1,10})")) {
          answer = line.substring("exit ".length());
          answered.release();
        }
      }
    } catch (IOException ended) {
      // as at the end of its output
    }
    answered.release();
  }
}
