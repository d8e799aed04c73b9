package blockfall.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.input.Problem;
import blockfall.internal.Require;
import blockfall.internal.problems.Puzzle;
import blockfall.internal.problems.SolutionCheck;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Source;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * Finds a small input on which a whole solution fails, and names the mistake when it can.
 *
 * <pre>{@code
 * Check.of(Problem.MONOMINO).file("Main.java");
 * Check.of(Problem.FRIENDS).source("def solution(m, n, board): return 14");
 * Check.of(Problem.FRIENDS).method(new Solution()::solution);
 * }</pre>
 *
 * <p>It tries the samples, then inputs aimed at the corners of each rule, then random ones up to
 * the judge's largest. <b>The solution runs with your own rights, and is not sandboxed.</b>
 */
public final class Check {
  /** A solution to Friends 4 Block, as Programmers asks for it. */
  @FunctionalInterface
  public interface FriendsSolution {
    /** Returns the number of tiles removed from m rows of n letters. */
    int solution(int m, int n, String[] board);
  }

  /** The main method of a program that reads standard input, as Baekjoon asks for it. */
  @FunctionalInterface
  public interface MainMethod {
    /** Runs the program. */
    void run(String[] arguments) throws Exception;
  }

  private final Problem problem;
  private final SolutionCheck settings;

  private Check(Problem problem, long seed, @Nullable Integer cases, @Nullable Duration timeLimit) {
    this.problem = requireNonNull(problem, "problem");
    this.settings = new SolutionCheck(seed, cases, timeLimit);
  }

  /** Starts a check with the seed 1. */
  public static Check of(Problem problem) {
    return new Check(problem, 1, null, null);
  }

  /** Sets the seed of the random inputs. */
  public Check withSeed(long seed) {
    return new Check(problem, seed, settings.cases(), settings.timeLimit());
  }

  /** Sets the number of inputs. Without it, a language that starts quickly gets more. */
  public Check withCases(int cases) {
    return new Check(
        problem,
        settings.seed(),
        Require.between("a number of cases", cases, 1, 100_000),
        settings.timeLimit());
  }

  /** Sets the time for one input. Without it, that grows from 2 s for a tiny one to 6 s. */
  public Check withTimeLimit(Duration timeLimit) {
    Require.between("a time limit in milliseconds", timeLimit.toMillis(), 10, 600_000);
    return new Check(problem, settings.seed(), settings.cases(), timeLimit);
  }

  /** Checks a .java, .py or .cpp file, just as it would be submitted. */
  public Verdict file(String path) {
    return program(
        processes -> Program.build(Source.read(path), problem == Problem.FRIENDS, processes));
  }

  /** Checks Java, Python or C++ source, just as it would be submitted. */
  public Verdict source(String text) {
    return program(
        processes -> Program.build(Source.of(text), problem == Problem.FRIENDS, processes));
  }

  /** Checks any command that reads the judge's input and prints the answer. */
  public Verdict command(String... command) {
    Require.between("the number of words in a command", command.length, 1, Integer.MAX_VALUE);
    return program(processes -> Program.of(List.of(command), processes));
  }

  /** Checks a method that takes the blocks as rows {t, x, y} and returns {score, tiles}. */
  public Verdict method(Function<int[][], int[]> solution) {
    requireProblem(problem != Problem.FRIENDS, "solution(m, n, board)");
    return method(
        Puzzle.monomino(problem.gravity()),
        blocks ->
            solution.apply(
                blocks.stream()
                    .map(block -> new int[] {block.type(), block.row(), block.column()})
                    .toArray(int[][]::new)));
  }

  /** Checks a method of the form {@code solution(m, n, board)}. */
  public Verdict method(FriendsSolution solution) {
    requireProblem(
        problem == Problem.FRIENDS, "a method from int[][] blocks to int[] {score, tiles}");
    return method(
        Puzzle.friends(),
        board ->
            solution.solution(
                board.rows(), board.columns(), board.toString().lines().toArray(String[]::new)));
  }

  /**
   * Checks a class of the notebook by its {@code Main::main}. It must keep nothing in static
   * fields.
   */
  public Verdict main(MainMethod program) {
    return main(Puzzle.of(problem), program);
  }

  /**
   * Returns the known mistakes for this problem, in the columns {@code mistake}, {@code
   * passes_samples} and {@code lesson}. 19235 is tried on the sample inputs of 20061.
   */
  public Table knownMistakes() {
    return Puzzle.of(problem).knownMistakes("Known mistakes in " + problem.number());
  }

  private <I> Verdict main(Puzzle<I> puzzle, MainMethod program) {
    Context context = Context.current();
    Callable<?> call =
        () -> {
          program.run(new String[0]);
          return null;
        };
    return new Verdict(
        settings.method(
            context,
            puzzle,
            (input, limit) -> MethodRunner.main(context, call, puzzle.judge().text(input), limit)));
  }

  private Verdict program(Function<ProcessRunner, Program> build) {
    return new Verdict(settings.program(Context.current(), Puzzle.of(problem), build));
  }

  private <I> Verdict method(Puzzle<I> puzzle, Function<I, @Nullable Object> solution) {
    Context context = Context.current();
    return new Verdict(
        settings.method(
            context,
            puzzle,
            (input, limit) ->
                MethodRunner.call(context, () -> solution.apply(input), Check::asLines, limit)));
  }

  private static String asLines(@Nullable Object value) {
    return value instanceof int[] numbers
        ? Arrays.stream(numbers).mapToObj(Integer::toString).collect(joining("\n"))
        : String.valueOf(value);
  }

  private void requireProblem(boolean fits, String expected) {
    if (!fits) {
      throw new IllegalArgumentException(
          "This method does not fit problem " + problem.number() + ". Expected " + expected + ".");
    }
  }
}
