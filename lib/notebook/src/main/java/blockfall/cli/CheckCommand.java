package blockfall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.checking.SolutionCheck;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.files.OutputKind;
import blockfall.internal.files.WholeFile;
import blockfall.internal.report.Report;
import blockfall.internal.run.Source;
import blockfall.internal.search.Outcome;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * Checks a solution. Exits 0 if no difference was found, 1 on a failure, and 2 if it could not run.
 */
@Command(
    name = "check",
    sortOptions = false,
    customSynopsis = {
      "blockfall check PROBLEM [OPTIONS] FILE",
      "       blockfall check PROBLEM [OPTIONS] -- COMMAND..."
    },
    description = {
      "Finds a small input on which a solution fails, and the line to change when it can.",
      "It may write only in a scratch folder, where the system can hold it to that."
    })
final class CheckCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "One of those below, a practice problem (11559, 12100 or 21609), or a folder.")
  String problem;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Java, Python, C++, C or JavaScript; a folder that holds one program; or after -- a"
              + " command that reads the input.")
  List<String> words;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Write the failing input there, in the judge's format.")
  @Nullable Path save;

  @Option(names = "--seed", paramLabel = "S", description = "For the random inputs. Default: 1.")
  long seed = 1;

  @Option(
      names = "--cases",
      paramLabel = "N",
      description = "How many inputs. Default: 200 to 800, by language.")
  @Nullable Integer cases;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "For one input. Default: 2 to 6, by its size.")
  @Nullable Double seconds;

  @Option(names = "--show-edit", description = "If a small edit mends the program, print it.")
  boolean showEdit;

  @Option(names = "--unconfined", description = "Let the program write outside its scratch folder.")
  boolean unconfined;

  /** For grade: confines strictly, explains nothing, and fails what does not compile. */
  @Option(names = "--grading", hidden = true)
  boolean grading;

  @Override
  public Integer call() throws IOException {
    boolean command = spec.commandLine().getParseResult().originalArgs().contains("--");
    String several = "Expected one file, but got %d words. For a command, put -- before it.";
    Require.that(command || words.size() == 1, several, words.size());
    if (save != null) {
      refuseToOverwriteTheSolution(save);
      OutputKind.JUDGE_INPUT.requireReplaceable(save);
    }
    Duration limit = seconds == null ? null : Duration.ofMillis(Math.round(seconds * 1000));
    SolutionCheck check = new SolutionCheck(seed, cases, limit, grading, !unconfined);
    Report verdict;
    try {
      verdict =
          command
              ? check.command(problem, words)
              : check.source(problem, () -> Source.read(words.get(0)));
    } catch (VirtualMachineError e) { // which would end Java with 1, the code for a failure
      throw new IllegalStateException("The computer is at fault, and not the solution: " + e, e);
    }
    if (verdict.outcome == Outcome.NOT_RUN && !(verdict.rejected && grading)) {
      throw new IllegalArgumentException(verdict.toString());
    }
    PrintWriter out = spec.commandLine().getOut();
    out.println(TextLayout.printable(verdict.toString()));
    String think = "Think first. To see the edit, check again with --show-edit.";
    verdict.edit.ifPresent(
        edit -> out.println("\n" + TextLayout.printable(showEdit ? edit : think)));
    if (save != null && verdict.input.isPresent()) {
      WholeFile.write(save, file -> file.write(verdict.input.get().getBytes(UTF_8)));
      out.println("\nThe input is saved in " + Words.printable(save.toString()) + ".");
    }
    return verdict.outcome == Outcome.PASSED ? 0 : 1;
  }

  private void refuseToOverwriteTheSolution(Path file) throws IOException {
    for (String word : Files.isRegularFile(file) ? words : List.<String>of()) {
      boolean same = new File(word).exists() && Files.isSameFile(file, Path.of(word));
      Require.that(
          !same, "--save %s would overwrite the solution itself. Expected another name.", file);
    }
  }
}
