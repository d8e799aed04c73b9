package blockfall.internal.problems;

import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.report.SolutionReport;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Diagnosis;
import blockfall.internal.search.Failure;
import blockfall.internal.search.FailureSearch;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Shrinker;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The check of a whole solution, from the first case to the report.
 *
 * @param cases how many inputs to try, or null for as many as suit the solution
 * @param timeLimit the time for one input, or null for one that grows with the input
 */
public record SolutionCheck(long seed, @Nullable Integer cases, @Nullable Duration timeLimit) {
  private static final int METHOD_CASES = 500;
  private static final int MOST_PROCESSES = 8;

  /** Checks a program, which gets a new process for every input. */
  public <I> Report program(
      Context context, Puzzle<I> puzzle, Function<ProcessRunner, Program> build) {
    try (ProcessRunner processes = new ProcessRunner()) {
      Program program = build.apply(processes);
      Trials<I> trials =
          trials(
              context.withThreads(Math.min(MOST_PROCESSES, context.threads())),
              puzzle,
              (input, limit) -> program.run(puzzle.judge().text(input), limit));
      int count = Objects.requireNonNullElse(cases, program.cases());
      return FailureSearch.first(trials, seed, count)
          .map(found -> explain(puzzle, trials, Shrinker.shrink(trials, found), Inspection.NONE))
          .orElseGet(() -> SolutionReport.passed(count, seed));
    } catch (CannotRun e) {
      return Report.of(e);
    }
  }

  /** Checks a method, which runs in this JVM. */
  public <I> Report method(Context context, Puzzle<I> puzzle, BiFunction<I, Duration, Run> method) {
    Trials<I> trials = trials(context.withThreads(1), puzzle, method);
    int count = Objects.requireNonNullElse(cases, METHOD_CASES);
    return MethodCheck.firstFailure(
            trials,
            seed,
            count,
            failure ->
                explain(
                    puzzle,
                    trials,
                    failure,
                    MethodCheck.inspect(
                        failure.attempt().run(),
                        limit -> {
                          var unused = method.apply(failure.input(), limit);
                        })))
        .orElseGet(() -> SolutionReport.passed(count, seed));
  }

  private <I> Trials<I> trials(
      Context context, Puzzle<I> puzzle, BiFunction<I, Duration, Run> code) {
    Judge<I> judge = puzzle.judge();
    return new Trials<>(
        context,
        judge,
        (input, limit) -> Attempt.of(code.apply(input, limit), judge.answer(input)),
        input ->
            Objects.requireNonNullElse(
                timeLimit, Duration.ofSeconds(2 + Math.round(4 * judge.bulk(input)))));
  }

  private <I> Report explain(
      Puzzle<I> puzzle, Trials<I> trials, Failure<I> failure, Inspection inside) {
    Optional<Diagnosis> diagnosis =
        puzzle
            .catalogue()
            .flatMap(known -> Diagnosis.of(puzzle.judge(), known, trials, failure, seed));
    return SolutionReport.failed(puzzle.judge(), puzzle.story(), failure, diagnosis, inside);
  }
}
