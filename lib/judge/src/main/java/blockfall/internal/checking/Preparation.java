package blockfall.internal.checking;

import blockfall.internal.Words;
import blockfall.internal.problems.Judge;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.Form;
import blockfall.internal.run.LocalFile;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Source;
import blockfall.internal.search.Attempt;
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
record Preparation<I>(Judge<I> judge, ProcessRunner processes) {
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

  /** A command such as "node solution.js" prints nothing if its file holds only a function. */
  Program of(List<String> command) {
    Program asGiven = new Program(command, processes);
    String script = command.size() == 2 ? command.get(1) : "";
    boolean function =
        judge.takesFunction()
            && script.matches(".*\\.([cm]?js|py)")
            && new File(script).isFile()
            && Source.read(script).hasFunction();
    return function && attempt(asGiven).answer().isEmpty() ? of(Source.read(script)) : asGiven;
  }

  /** A line that names a file may be switched off, so it counts only if the file is missed. */
  private Program build(Source source, Form form) {
    Program program = Program.build(source, form, processes);
    List<LocalFile> files = LocalFile.in(source);
    Attempt asItIs = files.isEmpty() ? null : attempt(program);
    if (asItIs == null || asItIs.passed()) {
      return program;
    }
    program.supplied = files.stream().filter(LocalFile::canBeSupplied).toList();
    Attempt best = attempt(program);
    for (LocalFile file : files) {
      if (!file.canBeSupplied()
          && tryTo(() -> without(file, program))
              .filter(it -> differ(best, attempt(it)))
              .isPresent()) {
        String what =
            file.isOutput()
                ? "%s writes to %s, and not standard output."
                : "%s reads %s, and not standard input.";
        String advice = " Remove that line, as you must for the judge, and check again.";
        String headline = Words.format(what, file.line(), Words.printable(file.path())) + advice;
        throw new CannotRun(headline, file.line().text(), true);
      }
    }
    program.supplied = differ(asItIs, best) ? program.supplied : List.of();
    return program;
  }

  /** Returns the program with its output left alone, or its input read from a file within reach. */
  private static Program without(LocalFile file, Program program) {
    String text = program.source.orElseThrow().typed();
    String instead = file.isOutput() ? "" : file.statementFor("input");
    Program other = program.withText(text.replace(file.statement(), instead), false);
    if (!file.isOutput()) {
      other.supplied = List.of(new LocalFile(file.line(), instead, "input", false));
    }
    return other;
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
    I input =
        judge.samples().isEmpty() ? judge.random(new Seeded(0, 0), 0.3) : judge.samples().get(0);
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
