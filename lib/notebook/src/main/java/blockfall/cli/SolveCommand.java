package blockfall.cli;

import static java.util.Objects.requireNonNull;

import blockfall.input.Input;
import blockfall.input.Problem;
import blockfall.internal.checking.Puzzles;
import blockfall.internal.engine.friends.Cascade;
import blockfall.internal.files.Encodings;
import blockfall.internal.files.WholeFile;
import blockfall.internal.problems.folder.FolderJudge;
import blockfall.internal.problems.folder.ProblemFolder;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Sandbox;
import blockfall.monomino.Monomino;
import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints exactly what the judge expects. */
@Command(name = "solve", description = "Prints the judge's answer for an input.")
final class SolveCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "One of those below, a practice problem, or a folder.")
  String problem;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The input. Without it, or with -, standard input.")
  String file = "-";

  @Override
  public void run() {
    try (InputStream bytes = file.equals("-") ? System.in : Files.newInputStream(Path.of(file))) {
      Reader input = Encodings.reader(bytes);
      Problem known = Puzzles.ofTheCourse(problem).orElse(null);
      PrintWriter out = spec.commandLine().getOut();
      if (known == null) {
        out.print(byItsReference(CharStreams.toString(input)) + "\n");
      } else if (known == Problem.FRIENDS) {
        out.print(Cascade.play(Input.friends(input).grid().toChars()).removed() + "\n");
      } else {
        Monomino[] game = {Monomino.empty().withGravity(known.gravity())};
        Input.blocks(input, block -> game[0] = game[0].play(block));
        out.print(game[0].score() + "\n" + game[0].tiles() + "\n");
      }
    } catch (IOException e) {
      throw WholeFile.failure("read", file, e);
    } catch (UncheckedIOException e) {
      throw WholeFile.failure("read", file, requireNonNull(e.getCause()));
    }
  }

  private String byItsReference(String input) {
    try (ProcessRunner processes = new ProcessRunner(Sandbox.Level.WRITING)) {
      return new FolderJudge(ProblemFolder.read(problem), processes).solve(input);
    }
  }
}
