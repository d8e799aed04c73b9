package blockfall.internal.problems;

import blockfall.internal.Words;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.Form;
import blockfall.internal.run.LocalFile;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Source;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Outcome;
import blockfall.internal.task.Seeded;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds out how a solution is meant to be run, by trying it on one input. People keep a test driver
 * beside their function, and a line that reads a local file.
 */
final class Preparation<I> {
  private final Judge<I> judge;
  private final ProcessRunner processes;
  private final I input;

  Preparation(Judge<I> judge, ProcessRunner processes) {
    this.judge = judge;
    this.processes = processes;
    input =
        judge.samples().isEmpty() ? judge.random(new Seeded(0, 0), 0.3) : judge.samples().get(0);
  }

  /** Where there is a function, it is called, unless only the program as a whole is right. */
  Program of(Source source) {
    if (!judge.takesFunction() || !source.hasFunction()) {
      return build(source, Form.PROGRAM);
    } else if (!source.readsInput()) {
      return build(source, Form.FUNCTION);
    }
    Optional<Program> function = tryTo(() -> build(source, Form.FUNCTION));
    Outcome called = function.map(it -> attempt(it).outcome()).orElse(Outcome.CRASH);
    return (called == Outcome.PASSED ? function : tryTo(() -> build(source, Form.PROGRAM)))
        .filter(program -> called == Outcome.CRASH ? answers(program) : attempt(program).passed())
        .or(() -> function)
        .orElseGet(() -> build(source, Form.PROGRAM));
  }

  /**
   * A command such as "node solution.js" would print nothing for a file that holds only a function.
   */
  Program of(List<String> command) {
    Program asGiven = Program.of(command, processes);
    return command.size() == 2
            && command.get(1).matches(".*\\.([cm]?js|py)")
            && new File(command.get(1)).isFile()
            && judge.takesFunction()
            && Source.read(command.get(1)).hasFunction()
            && attempt(asGiven).answer().isEmpty()
        ? of(Source.read(command.get(1)))
        : asGiven;
  }

  /** A line that names a file may be switched off, so it counts only if the file is missed. */
  private Program build(Source source, Form form) {
    Program program = Program.build(source, form, processes);
    List<LocalFile> files = LocalFile.in(source);
    if (files.isEmpty()) {
      return program;
    }
    Attempt asItIs = attempt(program);
    Program supplied =
        program.withInputIn(files.stream().filter(LocalFile::canBeSupplied).toList());
    if (asItIs.passed()) {
      return program;
    } else if (differ(asItIs, attempt(supplied))) {
      program = supplied;
    }
    Attempt best = attempt(program);
    for (LocalFile file : files) {
      if (!file.canBeSupplied()
          && tryTo(() -> without(file, supplied))
              .filter(it -> differ(best, attempt(it)))
              .isPresent()) {
        throw CannotRun.rejection(
            Words.format(
                "%s %s %s, and not standard %s. Remove that line, as you must for the judge, and"
                    + " check again.",
                file.line(),
                file.isOutput() ? "writes to" : "reads",
                Words.printable(file.path()),
                file.isOutput() ? "output" : "input"),
            file.line().text());
      }
    }
    return program;
  }

  /** Returns the program with its output left alone, or its input read from a file within reach. */
  private static Program without(LocalFile file, Program program) {
    String text = program.source().orElseThrow().typed();
    return file.isOutput()
        ? program.withText(text.replace(file.statement(), ""), false)
        : program
            .withText(text.replace(file.statement(), file.statementFor("input")), false)
            .withInputIn(List.of(new LocalFile(file.line(), file.statement(), "input", false)));
  }

  private boolean answers(Program program) {
    Attempt attempt = attempt(program);
    return attempt.outcome() != Outcome.CRASH && !attempt.answer().isEmpty();
  }

  private static boolean differ(Attempt one, Attempt other) {
    return one.outcome() != other.outcome()
        || !one.answer().equals(other.answer())
        || !one.run().errors().equals(other.run().errors());
  }

  private Attempt attempt(Program program) {
    return Attempt.of(program.run(judge.text(input), Duration.ofSeconds(2)), judge.answer(input));
  }

  private static Optional<Program> tryTo(Supplier<Program> build) {
    try {
      return Optional.of(build.get());
    } catch (CannotRun e) {
      return Optional.empty();
    }
  }
}
