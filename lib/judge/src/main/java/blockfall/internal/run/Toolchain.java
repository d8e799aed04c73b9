package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Finds and runs compilers, in a temporary folder of one solution's own.
 *
 * @param found what each tool that was looked for has said of itself
 * @param hasty whether the build is one of many, which are hardly run and need no good messages
 */
record Toolchain(ProcessRunner processes, Path folder, Map<String, String> found, boolean hasty) {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int MEGABYTES = 2048;

  Toolchain(ProcessRunner processes) throws IOException {
    this(processes, processes.newFolder(), new ConcurrentHashMap<>(), false);
  }

  /** Returns the same tools in a new folder. */
  Toolchain another(boolean hasty) throws IOException {
    return new Toolchain(processes, processes.newFolder(), found, hasty);
  }

  /**
   * Returns the first of the named programs that works. Given arguments that make it print its own
   * path, it returns that, since a version manager's wrapper is slow to start.
   */
  String find(String tool, List<String> names, String... arguments) {
    return found.computeIfAbsent(
        tool,
        unused -> {
          for (String name : names) {
            try {
              Streams.Ended ended =
                  run(
                      Stream.concat(Stream.of(name), Stream.of(arguments)).toList(),
                      new Sandbox(Sandbox.Level.NONE, folder, List.of(), List.of(), false));
              if (ended.succeeded()) {
                return new File(ended.output().strip()).isFile() ? ended.output().strip() : name;
              }
            } catch (IOException notInstalled) {
              // try the next name
            }
          }
          throw new CannotRun(
              "There is no " + tool + ": " + String.join(" or ", names) + " must be on the PATH.");
        });
  }

  /** Returns what a run of the solution must be able to read. */
  List<Path> readable() throws IOException {
    List<Path> readable = new ArrayList<>(List.of(folder));
    for (File tool : found.values().stream().map(File::new).filter(File::isAbsolute).toList()) {
      readable.add(tool.toPath());
      readable.addAll(Sandbox.installation(tool.getParentFile()));
      readable.addAll(Sandbox.installation(tool.getCanonicalFile().getParentFile()));
    }
    return readable;
  }

  Streams.Ended run(List<String> command) throws IOException {
    return run(command, processes.sandbox(folder, readable()));
  }

  private Streams.Ended run(List<String> command, Sandbox sandbox) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    return processes.run(builder, sandbox, "", PATIENCE, MEGABYTES);
  }

  /** Runs a compiler on a copy of the source, and names the source in its errors. */
  void compile(Source source, String copy, List<String> command) throws IOException {
    Streams.Ended ended = run(command);
    if (ended.passed() == ProcessTree.Limit.TIME || ended.passed() == ProcessTree.Limit.MEMORY) {
      throw new CannotRun("The compiler ran out of time or memory on " + source.name() + ".");
    } else if (!ended.succeeded()) {
      throw source.compileError(
          processes
              .withoutFolders(ended.errors())
              .replace("./" + copy, copy)
              .replace(copy, source.name()));
    }
  }

  /** Writes a file into the folder, and returns its path. */
  String write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  String write(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    return Files.write(file, bytes).toString();
  }

  /** Copies one of this package's files out of the jar, and returns its path. */
  String unpack(String resource, String name) throws IOException {
    return write(name, resource(resource));
  }

  static byte[] resource(String name) throws IOException {
    try (InputStream bytes = requireNonNull(Toolchain.class.getResourceAsStream(name), name)) {
      return bytes.readAllBytes();
    }
  }
}
