package blockfall.cli;

import blockfall.internal.draw.TextLayout;
import blockfall.internal.task.Context;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point of blockfall.jar. Exit code 2 always means that a command could not be done. */
@Command(
    name = "blockfall",
    description = "Solves, checks and simulates Monominodomino and Friends 4 Block.",
    footer = "%nPROBLEM is 20061 (or monomino), 19235 (or falling), or 17679 (or friends).",
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      SolveCommand.class,
      CheckCommand.class,
      SimulateCommand.class,
      ConfineCommand.class,
      RecordCommand.class
    })
final class Main {
  static final int CANNOT = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  @SuppressWarnings("DefaultCharset") // each writer takes the encoding of its stream
  public static void main(String[] arguments) {
    Context.on(new TerminalBar()).makeDefault();
    System.exit(
        run(new PrintWriter(System.out, true), new PrintWriter(System.err, true), arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    int code =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((e, unused) -> refuse(err, withHelp(e)))
            .setExecutionExceptionHandler(
                (e, command, parsed) -> refuse(err, Objects.toString(e.getMessage(), e.toString())))
            .execute(arguments);
    return out.checkError()
        ? refuse(err, "Cannot write to standard output: it is closed, or the disk is full.")
        : code;
  }

  private static String withHelp(CommandLine.ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    return e.getMessage() + " (see \"" + command + " --help\")";
  }

  private static int refuse(PrintWriter err, String message) {
    err.println("blockfall: " + TextLayout.printable(message));
    err.flush();
    return CANNOT;
  }
}
