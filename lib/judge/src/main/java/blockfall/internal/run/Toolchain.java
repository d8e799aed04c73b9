package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.files.WholeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds and runs compilers, in a temporary folder of one solution's own.
 *
 * @param found what each tool that was looked for has said of itself
 * @param hasty whether the build is one of many, which are hardly run and need no good messages
 */
record Toolchain(ProcessRunner processes, Path folder, Map<String, String> found, boolean hasty) {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int MEGABYTES = 2048;

  Toolchain(ProcessRunner processes) {
    this(processes, processes.newFolder(), new ConcurrentHashMap<>(), false);
  }

  /** Returns the same tools in a new folder. */
  Toolchain another(boolean hasty) {
    return new Toolchain(processes, processes.newFolder(), found, hasty);
  }

  /**
   * Returns the first of the named programs that works. Given arguments that make it print its own
   * path, it returns that, since a version manager's wrapper is slow to start.
   */
  String find(String tool, String names, String... arguments) {
    return found.computeIfAbsent(tool, unused -> search(tool, names, List.of(arguments)));
  }

  private String search(String tool, String names, List<String> arguments) {
    Sandbox free = new Sandbox(Sandbox.Level.NONE, folder, List.of(), List.of(), false);
    for (String name : names.split(" ", -1)) {
      try {
        Run run = runIn(free, Build.words(name, arguments));
        if (run.finished()) {
          return new File(run.answer().strip()).isFile() ? run.answer().strip() : name;
        }
      } catch (CannotRun notInstalled) {
        // try the next name
      }
    }
    throw new CannotRun(
        "There is no " + tool + ": " + names.replace(" ", " or ") + " must be on the PATH.");
  }

  /** Returns what a run of the solution must be able to read. */
  List<Path> readable() {
    List<Path> readable = new ArrayList<>(List.of(folder));
    for (File tool : found.values().stream().map(File::new).filter(File::isAbsolute).toList()) {
      readable.add(tool.toPath());
      readable.addAll(Sandbox.installation(tool.getParentFile()));
      try {
        readable.addAll(Sandbox.installation(tool.getCanonicalFile().getParentFile()));
      } catch (IOException e) {
        throw new CannotRun("Cannot find " + tool + ": " + e.getMessage());
      }
    }
    return readable;
  }

  Run run(Object... command) {
    return runIn(processes.sandbox(folder, readable()), Build.words(command));
  }

  private Run runIn(Sandbox sandbox, List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    return processes.run(builder, sandbox, "", PATIENCE, MEGABYTES);
  }

  /** Runs a compiler on a copy of the source, and names the source in its errors. */
  void compile(Source source, String copy, Object... command) {
    Run run = run(command);
    if (run.ending() instanceof Ending.TimedOut || run.ending() instanceof Ending.OutOfMemory) {
      throw new CannotRun("The compiler ran out of time or memory on " + source.name() + ".");
    } else if (!run.finished()) {
      throw source.compileError(processes.named(run.errors(), copy, source.name()));
    }
  }

  Path write(String name, String text) {
    return Disk.write(folder.resolve(name), text.getBytes(UTF_8));
  }

  /** Copies one of this package's files out of the jar, to a place that is empty or ends in /. */
  Path unpack(String resource, String place) {
    return Disk.write(
        folder.resolve(place + resource), WholeFile.resource(Toolchain.class, resource));
  }
}
