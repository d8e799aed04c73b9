package blockfall.internal.problems;

import blockfall.internal.record.RecordingFile;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.report.SolutionReport;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Run;
import blockfall.internal.run.Source;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Diagnosis;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The check of a whole solution, from the first case to the report.
 *
 * @param cases how many inputs to try, or null for as many as suit the solution
 * @param timeLimit the time for one input, or null for one that grows with the input
 */
public record SolutionCheck(long seed, @Nullable Integer cases, @Nullable Duration timeLimit) {
  private static final int METHOD_CASES = 500;

  /** Checks a file or a text, which gets a new process for every input. */
  public <I> Report source(
      Context context, Puzzle<I> puzzle, Source source, ProcessRunner processes) {
    return new ProgramCheck<>(this, puzzle, new Preparation<>(puzzle.judge(), processes).of(source))
        .run(context);
  }

  /** Checks a command. */
  public <I> Report command(
      Context context, Puzzle<I> puzzle, List<String> command, ProcessRunner processes) {
    return new ProgramCheck<>(
            this, puzzle, new Preparation<>(puzzle.judge(), processes).of(command))
        .run(context);
  }

  /** Checks a method, which runs in this JVM. */
  public <I> Report method(Context context, Puzzle<I> puzzle, BiFunction<I, Duration, Run> method) {
    Trials<I> trials = trials(context.withThreads(1), puzzle.judge(), method);
    int count =
        Objects.requireNonNullElse(cases, Math.min(METHOD_CASES, puzzle.judge().mostCases()));
    return MethodCheck.firstFailure(
            trials,
            seed,
            count,
            failure -> {
              Inspection inside =
                  Inspector.inspect(
                      context,
                      puzzle,
                      failure,
                      input ->
                          MethodCheck.record(
                              RecordingFile.WINDOW,
                              failure.attempt().run(),
                              limit -> method.apply(input, limit)));
              return explain(puzzle, trials, failure, inside.withSources(MethodCheck.sources()));
            })
        .orElseGet(() -> SolutionReport.passed(puzzle.judge(), count, seed, Optional.empty()));
  }

  /**
   * Checks a class of the notebook. One that has static fields, and can stand alone, is checked as
   * a program, so that they start afresh for every case.
   */
  public <I> Report notebookClass(
      Context context,
      Puzzle<I> puzzle,
      BiFunction<I, Duration, Run> method,
      ProcessRunner processes) {
    Optional<Source> alone = Host.current().flatMap(Host::classesWithStaticFields);
    if (alone.isPresent() && MethodCheck.staleCode().isEmpty()) {
      try {
        return source(context, puzzle, alone.get(), processes);
      } catch (CannotRun needsTheNotebook) {
        // It is checked where it is.
      }
    }
    return method(context, puzzle, method);
  }

  <I> Trials<I> trials(Context context, Judge<I> judge, BiFunction<I, Duration, Run> code) {
    return new Trials<>(
        context,
        judge,
        (input, limit) -> {
          String expected = judge.answer(input);
          return Attempt.of(code.apply(input, limit), expected);
        },
        input ->
            Objects.requireNonNullElse(
                timeLimit,
                Duration.ofSeconds(2 + Math.round(4 * judge.bulk(input)))
                    .plus(beyondASecond(judge))));
  }

  <I> Report explain(Puzzle<I> puzzle, Trials<I> trials, Failure<I> failure, Inspection inside) {
    Optional<Diagnosis> diagnosis =
        puzzle
            .catalogue()
            .flatMap(known -> Diagnosis.of(puzzle.judge(), known, trials, failure, seed));
    return SolutionReport.failed(puzzle.judge(), puzzle.story(), failure, diagnosis, inside);
  }

  /** The time allowed is never less than the problem's own. */
  private static Duration beyondASecond(Judge<?> judge) {
    return judge
        .timeLimit()
        .map(limit -> limit.minusSeconds(1))
        .filter(more -> !more.isNegative())
        .orElse(Duration.ZERO);
  }
}
