package blockfall.cli;

import blockfall.internal.Require;
import blockfall.internal.run.Ending;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs homework, such as a notebook's kernel, for grade. The exit code is the command's own. */
@Command(name = "confine", hidden = true, description = "Runs a command in strict confinement.")
final class ConfineCommand implements Callable<Integer> {
  private static final int KILLED = 137;
  private static final int MEGABYTES = 1536; // for it and its children together

  @Spec CommandSpec spec;

  @Option(names = "--probe", description = "Only find out whether confinement works here.")
  boolean probe;

  @Option(names = "--unconfined", description = "Keep only the home folder and the memory limit.")
  boolean unconfined;

  @Option(names = "--folder", description = "The one place where it may write.")
  @Nullable Path folder;

  @Option(names = "--read", description = "A file or a folder that it may read.")
  List<Path> readable = new ArrayList<>();

  @Option(names = "--port", description = "A TCP port on which it may listen.")
  List<Integer> ports = new ArrayList<>();

  @Parameters(paramLabel = "COMMAND")
  List<String> command = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Sandbox.Level level = unconfined ? Sandbox.Level.NONE : Sandbox.Level.STRICT;
    try (ProcessRunner processes = new ProcessRunner(level)) {
      if (probe) {
        return 0;
      } else if (folder == null || command.isEmpty()) {
        throw Require.refusal("Expected --folder FOLDER -- COMMAND, or --probe.");
      }
      Sandbox sandbox = new Sandbox(level, folder.toRealPath(), readable, ports, true);
      Ending ending = processes.supervise(command, sandbox, MEGABYTES);
      if (ending instanceof Ending.OutOfMemory) {
        spec.commandLine().getErr().println("It used more than " + MEGABYTES + " MB.");
        return KILLED;
      }
      return ending instanceof Ending.Exited exit ? exit.code() : 0;
    }
  }
}
