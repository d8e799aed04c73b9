package blockfall.internal.problems;

import blockfall.internal.Require;
import blockfall.internal.record.RecordingFile;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.ProgramNotes;
import blockfall.internal.report.Report;
import blockfall.internal.report.SolutionReport;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Run;
import blockfall.internal.run.Sandbox;
import blockfall.internal.run.Source;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Diagnosis;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Mistake;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The check of a whole solution, from the first case to the report.
 *
 * @param cases how many inputs to try, or null for as many as suit the solution
 * @param timeLimit the time for one input, or null for one that grows with the input
 * @param grading whether only the outcome is wanted, and no explanation
 */
public record SolutionCheck(
    long seed,
    @Nullable Integer cases,
    @Nullable Duration timeLimit,
    boolean grading,
    boolean confined) {
  /** The settings that nobody has changed. */
  public static final SolutionCheck USUAL = new SolutionCheck(1, null, null, false, true);

  private static final int METHOD_CASES = 500;

  /** Refuses numbers that make no sense. */
  public SolutionCheck {
    if (cases != null) {
      Require.between("a number of cases", cases, 1, 100_000);
    }
    if (timeLimit != null) {
      Require.between("a time limit in milliseconds", timeLimit.toMillis(), 10, 600_000);
    }
  }

  /** Checks a file, a folder or a text. */
  public Report source(String problem, Supplier<Source> source) {
    return run(problem, (puzzle, processes) -> source(puzzle, source.get(), processes));
  }

  /** Checks a command. */
  public Report command(String problem, List<String> command) {
    return run(
        problem,
        (puzzle, processes) ->
            program(puzzle, new Preparation<>(puzzle.judge(), processes).of(command), processes));
  }

  /** Does a check that needs processes, and leaves none behind. */
  public Report run(String problem, BiFunction<Puzzle<?>, ProcessRunner, Report> check) {
    Sandbox.Level level = grading ? Sandbox.Level.STRICT : Sandbox.Level.WRITING;
    try (ProcessRunner processes = new ProcessRunner(confined ? level : Sandbox.Level.NONE)) {
      return check.apply(Puzzle.named(problem, processes), processes);
    } catch (CannotRun e) {
      return Report.of(e);
    }
  }

  private Report source(Puzzle<?> puzzle, Source source, ProcessRunner processes) {
    return program(puzzle, new Preparation<>(puzzle.judge(), processes).of(source), processes);
  }

  private Report program(Puzzle<?> puzzle, Program program, ProcessRunner processes) {
    Optional<String> why = processes.whyNotConfined();
    // The runs of a command share its folder, and could spoil each other's files there.
    boolean shared = program.source().isEmpty() && (!confined || why.isPresent());
    Context context = Context.current();
    Report report =
        new ProgramCheck<>(this, puzzle, program)
            .run(context.withThreads(Math.min(shared ? 1 : 8, context.threads())));
    return why.map(reason -> ProgramNotes.unconfined(report, reason)).orElse(report);
  }

  /** Checks a method, which runs in this JVM. */
  public <I> Report method(Context context, Puzzle<I> puzzle, BiFunction<I, Duration, Run> method) {
    Function<I, Function<Duration, Attempt>> calls =
        input -> limit -> Attempt.of(method.apply(input, limit), puzzle.judge().answer(input));
    Trials<I> trials =
        trials(
            context.withThreads(1),
            puzzle.judge(),
            METHOD_CASES,
            (input, limit) -> calls.apply(input).apply(limit));
    return MethodCheck.firstFailure(
            trials,
            failure -> {
              Inspection inside =
                  Inspector.inspect(
                      context,
                      puzzle.rules(),
                      trials,
                      failure,
                      input ->
                          MethodCheck.record(
                              RecordingFile.WINDOW,
                              failure.attempt().run(),
                              limit -> method.apply(input, limit)));
              return explain(
                  puzzle,
                  trials,
                  failure,
                  inside.withSources(MethodCheck.sources()),
                  MethodCheck.mend(trials, failure, inside, calls));
            })
        .orElseGet(
            () -> SolutionReport.passed(puzzle.judge(), trials.count, seed, Optional.empty()));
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
        return source(puzzle, alone.get(), processes);
      } catch (CannotRun needsTheNotebook) {
        // It is checked where it is.
      }
    }
    return method(context, puzzle, method);
  }

  <I> Trials<I> trials(Context context, Judge<I> judge, int usualCases, Trials.Subject<I> subject) {
    return new Trials<>(
        context,
        judge,
        seed,
        Objects.requireNonNullElse(cases, Math.min(usualCases, judge.mostCases())),
        subject,
        input ->
            Objects.requireNonNullElse(
                timeLimit,
                Duration.ofSeconds(2 + Math.round(4 * judge.bulk(input)))
                    .plus(beyondASecond(judge))));
  }

  <I> Report explain(
      Puzzle<I> puzzle, Trials<I> trials, Failure<I> failure, Inspection inside, List<Part> mend) {
    Optional<Mistake> mistake =
        puzzle.catalogue().flatMap(known -> Diagnosis.of(puzzle.judge(), known, trials, failure));
    return SolutionReport.explained(
            puzzle.judge(),
            failure,
            inside,
            mistake,
            puzzle.rules().play(failure.input()),
            !mend.isEmpty())
        .withFirst(mend.toArray(Part[]::new));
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
