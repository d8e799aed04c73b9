package blockfall.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Finds and runs compilers, in a check's temporary folder. */
record Toolchain(ProcessRunner processes) {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  Path folder() {
    return processes.folder();
  }

  /** Returns the result of the first of the named programs that works. */
  ProcessRunner.Ended find(String tool, List<String> names, String... arguments) {
    for (String name : names) {
      try {
        List<String> command = Stream.concat(Stream.of(name), Stream.of(arguments)).toList();
        ProcessRunner.Ended ended = processes.run(command, folder(), "", PATIENCE);
        if (ended.succeeded()) {
          return ended;
        }
      } catch (IOException notInstalled) {
        // try the next name
      }
    }
    throw new CannotRun(
        "There is no " + tool + ": " + String.join(" or ", names) + " must be on the PATH.");
  }

  /** Runs a compiler on a copy of the source, and names the source in its errors. */
  void compile(Source source, String copy, List<String> command) throws IOException {
    ProcessRunner.Ended ended = processes.run(command, folder(), "", PATIENCE);
    if (!ended.succeeded()) {
      throw new CannotRun(
          "Compile error in " + source.name(),
          processes.withoutFolder(ended.errors()).replace(copy, source.name()));
    }
  }

  /** Copies one of this package's files out of the jar, and returns its path. */
  static String unpack(String resource, Path folder) throws IOException {
    try (InputStream bytes =
        requireNonNull(Toolchain.class.getResourceAsStream(resource), resource)) {
      Files.copy(bytes, folder.resolve(resource));
    }
    return folder.resolve(resource).toString();
  }
}
