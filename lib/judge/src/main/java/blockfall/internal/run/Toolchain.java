package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Finds and runs compilers, in a temporary folder of one solution's own. */
record Toolchain(ProcessRunner processes, Path folder) {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** Returns the result of the first of the named programs that works. */
  ProcessRunner.Ended find(String tool, List<String> names, String... arguments) {
    for (String name : names) {
      try {
        ProcessRunner.Ended ended =
            run(Stream.concat(Stream.of(name), Stream.of(arguments)).toList());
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

  ProcessRunner.Ended run(List<String> command) throws IOException {
    return processes.run(command, folder, "", PATIENCE, Long.MAX_VALUE);
  }

  /** Runs a compiler on a copy of the source, and names the source in its errors. */
  void compile(Source source, String copy, List<String> command) throws IOException {
    ProcessRunner.Ended ended = run(command);
    if (!ended.succeeded()) {
      throw source.compileError(
          processes.withoutFolders(ended.errors()).replace(copy, source.name()));
    }
  }

  /** Writes a file into the folder, and returns its path. */
  String write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    return Files.write(file, text.getBytes(UTF_8)).toString();
  }

  /** Copies one of this package's files out of the jar, and returns its path. */
  String unpack(String resource, String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    try (InputStream bytes =
        requireNonNull(Toolchain.class.getResourceAsStream(resource), resource)) {
      return Files.write(file, bytes.readAllBytes()).toString();
    }
  }

  String unpack(String resource) throws IOException {
    return unpack(resource, resource);
  }
}
