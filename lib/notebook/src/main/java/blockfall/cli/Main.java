package blockfall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.input.Problem;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import blockfall.internal.task.Screen;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point of blockfall.jar. Exit code 2 always means that a command could not be done. */
@Command(
    name = "blockfall",
    description = "Solves, checks and simulates Monominodomino and Friends 4 Block.",
    footer = "%nPROBLEM is 20061 (or monomino), 19235 (or falling), or 17679 (or friends).",
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {SolveCommand.class, CheckCommand.class, SimulateCommand.class})
final class Main {
  static final int CANNOT = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  public static void main(String[] arguments) {
    Context.on(
            new Screen() {
              @Override
              public Progress.Bar newBar() {
                return new TerminalBar();
              }
            })
        .makeDefault();
    System.exit(
        run(writer(FileDescriptor.out, "stdout"), writer(FileDescriptor.err, "stderr"), arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    int code =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .registerConverter(Problem.class, Main::problem)
            .setParameterExceptionHandler(
                (e, unused) ->
                    refuse(
                        err,
                        e.getMessage()
                            + " (see \""
                            + e.getCommandLine().getCommandSpec().qualifiedName()
                            + " --help\")"))
            .setExecutionExceptionHandler(
                (e, command, parsed) -> refuse(err, Objects.toString(e.getMessage(), e.toString())))
            .execute(arguments);
    return out.checkError()
        ? refuse(err, "Cannot write to standard output: it is closed, or the disk is full.")
        : code;
  }

  /** Writes in the terminal's own encoding, which on Korean Windows is not UTF-8. */
  private static PrintWriter writer(FileDescriptor stream, String name) {
    String encoding =
        Stream.of(name + ".encoding", "sun." + name + ".encoding", "native.encoding")
            .map(System::getProperty)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse("UTF-8");
    // With no locale Java says ASCII, and the terminal nearly always takes UTF-8.
    Charset charset = Charset.isSupported(encoding) ? Charset.forName(encoding) : UTF_8;
    return new PrintWriter(
        new FileOutputStream(stream),
        true,
        charset.equals(StandardCharsets.US_ASCII) ? UTF_8 : charset);
  }

  private static Problem problem(String name) {
    try {
      return Problem.parse(name);
    } catch (IllegalArgumentException e) {
      throw new CommandLine.TypeConversionException(e.getMessage());
    }
  }

  private static int refuse(PrintWriter err, String message) {
    err.println("blockfall: " + TextLayout.printable(message));
    err.flush();
    return CANNOT;
  }
}
