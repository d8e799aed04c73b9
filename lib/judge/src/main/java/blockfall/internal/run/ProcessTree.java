package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A process and all that it has started, even those whose parents have ended. */
final class ProcessTree {
  /** The environment variable that holds a run's own folder. */
  private static final String TAG = "BLOCKFALL_RUN";

  private final Process process;
  private final Path folder;
  private final long started;
  private final WindowsJob job = new WindowsJob();
  private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();

  /** Starts a process that has its standard streams in a folder of its own. */
  ProcessTree(ProcessBuilder builder, Path folder) throws IOException {
    this.folder = folder;
    builder.environment().put(TAG, folder.toString());
    try {
      started = System.nanoTime();
      process = builder.start();
    } catch (IOException e) {
      job.close();
      throw e;
    }
    job.add(process);
  }

  Process root() {
    return process;
  }

  long nanosSinceStart() {
    return System.nanoTime() - started;
  }

  /** Notes the present descendants, while they can still be known as such. */
  void look() {
    if (process.isAlive()) {
      process.descendants().forEach(seen::add);
    }
  }

  void end() {
    look();
    end(process.toHandle());
    seen.forEach(ProcessTree::end);
    job.close();
    // On Linux, an orphan is also known by what it has inherited.
    for (String name : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
      if (Character.isDigit(name.charAt(0))
          && Long.parseLong(name) > process.pid()
          && hasInherited("/proc/" + name)) {
        ProcessHandle.of(Long.parseLong(name)).ifPresent(ProcessHandle::destroyForcibly);
      }
    }
  }

  /** Windows still knows the children afterwards, and so those started at the last moment. */
  private static void end(ProcessHandle one) {
    if (one.isAlive()) {
      one.destroyForcibly();
      one.children().forEach(ProcessTree::end);
    }
  }

  private boolean hasInherited(String entry) {
    String tag =
        new String((TAG + "=" + folder + "\0").getBytes(UTF_8), StandardCharsets.ISO_8859_1);
    return Platform.read(entry + "/environ").contains(tag)
        || Stream.of("cwd", "fd/0", "fd/1", "fd/2").anyMatch(link -> isOurs(Path.of(entry, link)));
  }

  private boolean isOurs(Path link) {
    try {
      return Files.readSymbolicLink(link).startsWith(folder);
    } catch (IOException gone) {
      return false;
    }
  }
}
