package blockfall.internal.checking;

import static java.util.Objects.requireNonNullElse;

import blockfall.internal.Require;
import blockfall.internal.problems.Judge;
import blockfall.internal.record.RecordingFile;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Run;
import blockfall.internal.run.Sandbox;
import blockfall.internal.run.Source;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.List;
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
  public static final SolutionCheck USUAL = new SolutionCheck(1, null, null, false, true);

  private static final int METHOD_CASES = 500;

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
    return run(problem, way -> program(way, way.of(source.get())));
  }

  public Report command(String problem, List<String> command) {
    return run(problem, way -> program(way, way.of(command)));
  }

  /** Does a check that needs processes, and leaves none behind. */
  private Report run(String problem, Function<Preparation<?>, Report> check) {
    Sandbox.Level level = grading ? Sandbox.Level.STRICT : Sandbox.Level.WRITING;
    try (ProcessRunner processes = new ProcessRunner(confined ? level : Sandbox.Level.NONE)) {
      return check.apply(new Preparation<>(Puzzles.named(problem, processes), processes));
    } catch (CannotRun e) {
      return Report.of(e);
    }
  }

  private Report program(Preparation<?> way, Program program) {
    Optional<String> whyNotConfined = way.processes().whyNotConfined;
    // The runs of a command share its folder, and could spoil each other's files there.
    boolean shared = program.source.isEmpty() && (!confined || whyNotConfined.isPresent());
    int threads = Math.min(shared ? 1 : 8, Context.current().threads());
    Report report =
        new ProgramCheck<>(this, way.judge(), program).run(Context.current().withThreads(threads));
    String note = "The program ran with all your rights, since it cannot be confined here: ";
    return report.add(whyNotConfined.map(why -> Part.say(note + why + ".")).orElse(Part.NONE));
  }

  /** Checks a method, which runs in this JVM. */
  public <I> Report method(Judge<I> judge, BiFunction<I, Duration, Run> method) {
    MethodCheck<I> check =
        new MethodCheck<>(
            input -> limit -> Attempt.of(method.apply(input, limit), judge.answer(input)));
    Trials<I> trials = trials(Context.current().withThreads(1), judge, METHOD_CASES, check);
    SolutionReport<I> words = new SolutionReport<>(judge);
    Function<Failure<I>, Report> explain =
        failure -> {
          Inspection inside =
              new Inspector<>(judge, input -> check.record(RecordingFile.WINDOW, failure, input))
                  .inspect(trials, failure);
          return words.explained(
              trials, failure, inside, Part.NONE, check.mend(trials, failure, inside));
        };
    return check.firstFailure(trials, explain).orElseGet(() -> words.passed(trials));
  }

  /**
   * Checks a class of the notebook. One that has static fields, and can stand alone, is checked as
   * a program, so that they start afresh for every case.
   */
  public Report notebookClass(String problem, BiFunction<String, Duration, Run> main) {
    return run(problem, way -> notebookClass(way, main));
  }

  private <I> Report notebookClass(Preparation<I> way, BiFunction<String, Duration, Run> main) {
    Optional<Source> alone = Host.current().flatMap(Host::classesWithStaticFields);
    if (alone.isPresent() && MethodCheck.staleCode().isEmpty()) {
      try {
        return program(way, way.of(alone.get()));
      } catch (CannotRun needsTheNotebook) {
        // It is checked where it is.
      }
    }
    return method(way.judge(), (input, limit) -> main.apply(way.judge().text(input), limit));
  }

  <I> Trials<I> trials(Context context, Judge<I> judge, int usualCases, Trials.Subject<I> subject) {
    int count = requireNonNullElse(cases, Math.min(usualCases, judge.mostCases()));
    // The time allowed is never less than the problem's own.
    long least = 1000 + Math.max(1000, judge.timeLimit().orElse(Duration.ZERO).toMillis());
    Function<I, Duration> growing =
        input -> Duration.ofMillis(least).plusSeconds(Math.round(4 * judge.bulk(input)));
    Function<I, Duration> limit = input -> requireNonNullElse(timeLimit, growing.apply(input));
    return new Trials<>(context, judge, seed, count, subject, limit);
  }
}
