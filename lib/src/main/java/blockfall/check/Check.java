package blockfall.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.check.Verdict.Status;
import blockfall.input.Problem;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.report.Part;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.StringColumn;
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

  private static final int METHOD_CASES = 500;

  private final Problem problem;
  private final long seed;
  private final @Nullable Integer cases;
  private final @Nullable Duration timeLimit;

  private Check(Problem problem, long seed, @Nullable Integer cases, @Nullable Duration timeLimit) {
    this.problem = requireNonNull(problem, "problem");
    this.seed = seed;
    this.cases = cases;
    this.timeLimit = timeLimit;
  }

  /** Starts a check with the seed 1. */
  public static Check of(Problem problem) {
    return new Check(problem, 1, null, null);
  }

  /** Sets the seed of the random inputs. */
  public Check withSeed(long seed) {
    return new Check(problem, seed, cases, timeLimit);
  }

  /** Sets the number of inputs. Without it, a language that starts quickly gets more. */
  public Check withCases(int cases) {
    return new Check(
        problem, seed, Require.between("a number of cases", cases, 1, 100_000), timeLimit);
  }

  /** Sets the time for one input. Without it, that grows from 2 s for a tiny one to 6 s. */
  public Check withTimeLimit(Duration timeLimit) {
    Require.between("a time limit in milliseconds", timeLimit.toMillis(), 10, 600_000);
    return new Check(problem, seed, cases, timeLimit);
  }

  /** Checks a .java, .py or .cpp file, just as it would be submitted. */
  public Verdict file(String path) {
    return program(workshop -> Compilers.build(Source.read(path), problem, workshop));
  }

  /** Checks Java, Python or C++ source, just as it would be submitted. */
  public Verdict source(String text) {
    return program(workshop -> Compilers.build(Source.of(text), problem, workshop));
  }

  /** Checks any command that reads the judge's input and prints the answer. */
  public Verdict command(String... command) {
    Require.between("the number of words in a command", command.length, 1, Integer.MAX_VALUE);
    return program(workshop -> Program.command(List.of(command), workshop));
  }

  /** Checks a method that takes the blocks as rows {t, x, y} and returns {score, tiles}. */
  public Verdict method(Function<int[][], int[]> solution) {
    requireProblem(problem != Problem.FRIENDS, "solution(m, n, board)");
    Games games = new Games(problem.gravity(), Games.LONGEST);
    return inProcess(
        games,
        (blocks, limit) -> {
          int[][] rows =
              blocks.stream()
                  .map(block -> new int[] {block.type(), block.row(), block.column()})
                  .toArray(int[][]::new);
          return Call.run(
              () -> solution.apply(rows),
              limit,
              (value, printed) ->
                  Call.returned(
                      value instanceof int[] numbers
                          ? Arrays.stream(numbers)
                              .mapToObj(Integer::toString)
                              .collect(joining("\n"))
                          : "null",
                      games.answer(blocks),
                      printed));
        });
  }

  /** Checks a method of the form {@code solution(m, n, board)}. */
  public Verdict method(FriendsSolution solution) {
    requireProblem(
        problem == Problem.FRIENDS, "a method from int[][] blocks to int[] {score, tiles}");
    Boards boards = new Boards(Boards.LARGEST);
    return inProcess(
        boards,
        (board, limit) -> {
          String[] rows = board.toString().lines().toArray(String[]::new);
          return Call.run(
              () -> solution.solution(board.rows(), board.columns(), rows),
              limit,
              (value, printed) ->
                  Call.returned(String.valueOf(value), boards.answer(board), printed));
        });
  }

  /**
   * Checks a class of the notebook by its {@code Main::main}. It must keep nothing in static
   * fields.
   */
  public Verdict main(MainMethod program) {
    return main(puzzle(), program);
  }

  /**
   * Returns the known mistakes for this problem, in the columns {@code mistake}, {@code
   * passes_samples} and {@code lesson}. 19235 is tried on the sample inputs of 20061.
   */
  public Table knownMistakes() {
    return knownMistakes(puzzle());
  }

  private <I> Table knownMistakes(Puzzle<I> puzzle) {
    Map<Mistake, Variant<I>> usual = new EnumMap<>(Mistake.class);
    puzzle.variants().forEach(variant -> usual.putIfAbsent(variant.mistake(), variant));
    return Table.create(
        "Known mistakes in " + problem.number(),
        StringColumn.create("mistake", usual.keySet().stream().map(Mistake::description)),
        BooleanColumn.create(
            "passes_samples",
            usual.values().stream()
                .map(
                    variant ->
                        puzzle.samples().stream()
                            .allMatch(
                                sample -> variant.answer(sample).equals(puzzle.answer(sample))))),
        StringColumn.create("lesson", usual.keySet().stream().map(Mistake::lesson)));
  }

  private <I> Verdict main(Puzzle<I> puzzle, MainMethod program) {
    return inProcess(
        puzzle,
        (input, limit) ->
            Call.run(
                () -> {
                  System.setIn(new ByteArrayInputStream(puzzle.text(input).getBytes(UTF_8)));
                  program.run(new String[0]);
                  return null;
                },
                limit,
                (value, printed) -> Attempt.printed(printed, puzzle.answer(input), List.of())));
  }

  private Verdict program(Function<Workshop, Program> build) {
    try (Workshop workshop = new Workshop()) {
      return outOfProcess(puzzle(), build.apply(workshop));
    } catch (CannotRun e) {
      return e.verdict();
    }
  }

  private <I> Verdict outOfProcess(Puzzle<I> puzzle, Program program) {
    Hunt<I> hunt =
        new Hunt<>(
            puzzle,
            (input, limit) -> program.run(puzzle.text(input), puzzle.answer(input), limit),
            input -> limit(puzzle.bulk(input)),
            Math.min(8, Runtime.getRuntime().availableProcessors()));
    int count = Objects.requireNonNullElse(cases, program.cases());
    return hunt.search(seed, count)
        .map(found -> Explanation.of(puzzle, hunt, hunt.shrink(found), seed))
        .orElseGet(() -> passed(count));
  }

  private <I> Verdict inProcess(Puzzle<I> puzzle, Hunt.Trial<I> trial) {
    Hunt<I> hunt = new Hunt<>(puzzle, trial, input -> limit(puzzle.bulk(input)), 1);
    int count = Objects.requireNonNullElse(cases, METHOD_CASES);
    return Call.hunt(hunt, seed, count, failure -> Explanation.of(puzzle, hunt, failure, seed))
        .orElseGet(() -> passed(count));
  }

  private Verdict passed(int count) {
    return new Verdict(
        Status.PASSED,
        "No difference found in " + Words.count(count, "case"),
        List.of(
            new Part.Text(
                "",
                "The samples, awkward cases and then random inputs were tried, from the seed "
                    + seed
                    + ". That is evidence and no proof: another seed tries other inputs, and the"
                    + " judge may allow less time.")));
  }

  private Duration limit(double bulk) {
    return Objects.requireNonNullElse(
        timeLimit, Duration.ofMillis(2000 + Math.round(4 * bulk) * 1000));
  }

  private Puzzle<?> puzzle() {
    return problem == Problem.FRIENDS
        ? new Boards(Boards.LARGEST)
        : new Games(problem.gravity(), Games.LONGEST);
  }

  private void requireProblem(boolean fits, String expected) {
    if (!fits) {
      throw new IllegalArgumentException(
          "This method does not fit problem " + problem.number() + ". Expected " + expected + ".");
    }
  }
}
