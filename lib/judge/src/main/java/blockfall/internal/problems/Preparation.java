package blockfall.internal.problems;

import blockfall.internal.Words;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.Ending;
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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds out how a solution is meant to be run, by trying it on the samples. People keep a test
 * driver beside their function, and a line that reads a local file.
 */
final class Preparation<I> {
  private static final Duration LIMIT = Duration.ofSeconds(2);

  private final Judge<I> judge;
  private final ProcessRunner processes;

  Preparation(Judge<I> judge, ProcessRunner processes) {
    this.judge = judge;
    this.processes = processes;
  }

  /** Where there is a function, it is called, unless only the program as a whole is right. */
  Program of(Source source) {
    if (!judge.takesFunction() || !source.hasFunction()) {
      return withLocalFiles(Program.build(source, Form.PROGRAM, processes));
    } else if (!source.readsInput() && LocalFile.in(source).isEmpty()) {
      return function(source);
    }
    Optional<Program> function =
        tryTo(() -> withLocalFiles(Program.build(source, Form.FUNCTION, processes)));
    int merit = function.map(this::merit).orElse(-1);
    if (merit == best()) {
      return function.orElseThrow();
    }
    return tryTo(() -> withLocalFiles(Program.build(source, Form.PROGRAM, processes)))
        .filter(program -> merit(program) > merit)
        .or(() -> function)
        .orElseGet(() -> withLocalFiles(Program.build(source, Form.FUNCTION, processes)));
  }

  /**
   * A command such as "node solution.js" would print nothing for a file that holds only a function.
   */
  Program of(List<String> command) {
    boolean interpreted =
        command.size() == 2
            && command.get(1).matches(".*\\.([cm]?js|py)")
            && new File(command.get(1)).isFile();
    Program asGiven = Program.of(command, processes);
    if (interpreted
        && judge.takesFunction()
        && Source.read(command.get(1)).hasFunction()
        && attempts(asGiven).stream().allMatch(Preparation::isSilent)) {
      return of(Source.read(command.get(1)));
    }
    return asGiven;
  }

  private Program function(Source source) {
    return Program.build(source, Form.FUNCTION, processes);
  }

  /** Such a line may be switched off on the judge, so it counts only if the program is deaf. */
  private Program withLocalFiles(Program program) {
    List<LocalFile> files = LocalFile.in(program.source().orElseThrow());
    if (files.isEmpty() || !isDeaf(program, files)) {
      return program;
    }
    Program supplied =
        program.withInputIn(files.stream().filter(LocalFile::canBeSupplied).toList());
    if (!supplied.suppliedFiles().isEmpty() && !isDeaf(supplied, files)) {
      return supplied;
    }
    Optional<LocalFile> elsewhere =
        files.stream().filter(file -> !file.canBeSupplied()).findFirst();
    if (elsewhere.isEmpty()) {
      return answers(supplied).equals(answers(program)) ? program : supplied;
    }
    LocalFile file = elsewhere.get();
    throw CannotRun.rejection(
        Words.format(
            "%s %s %s, and not standard %s. Remove that line, as you must for the judge, and check"
                + " again.",
            file.line(),
            file.isOutput() ? "writes to" : "reads",
            Words.printable(file.path()),
            file.isOutput() ? "output" : "input"),
        file.line().text());
  }

  /** Tells whether it does the same whatever the input, or crashes and names one of the files. */
  private boolean isDeaf(Program program, List<LocalFile> files) {
    List<Attempt> attempts = attempts(program);
    return attempts.stream().anyMatch(attempt -> !attempt.passed())
        && attempts.stream()
                .map(attempt -> attempt.outcome() == Outcome.CRASH ? "" : attempt.answer())
                .distinct()
                .count()
            == 1
        && attempts.stream()
            .map(attempt -> attempt.run().errors())
            .allMatch(
                errors ->
                    !errors.contains(program.source().orElseThrow().name())
                        || files.stream()
                            .anyMatch(
                                file ->
                                    errors.contains(file.path().replaceFirst(".*[/\\\\]", ""))));
  }

  private List<String> answers(Program program) {
    return attempts(program).stream().map(attempt -> attempt.outcome() + attempt.answer()).toList();
  }

  /** Two points for each right answer, and one for any other number. */
  private int merit(Program program) {
    return attempts(program).stream()
        .mapToInt(
            attempt ->
                attempt.passed()
                    ? 2
                    : attempt.outcome() == Outcome.WRONG_ANSWER && attempt.answer().matches("\\d+")
                        ? 1
                        : 0)
        .sum();
  }

  private int best() {
    return 2 * probes().size();
  }

  private List<Attempt> attempts(Program program) {
    return probes().stream()
        .map(input -> Attempt.of(program.run(judge.text(input), LIMIT), judge.answer(input)))
        .toList();
  }

  /** A few small inputs with different answers. */
  private List<I> probes() {
    Set<String> answers = new HashSet<>();
    return Stream.concat(
            judge.samples().stream(),
            IntStream.range(0, 4).mapToObj(i -> judge.random(new Seeded(0, i), 0.3)))
        .filter(input -> answers.add(judge.answer(input)))
        .limit(3)
        .toList();
  }

  private static boolean isSilent(Attempt attempt) {
    return attempt.run().ending() instanceof Ending.Finished && attempt.answer().isEmpty();
  }

  private static Optional<Program> tryTo(Supplier<Program> build) {
    try {
      return Optional.of(build.get());
    } catch (CannotRun e) {
      return Optional.empty();
    }
  }
}
