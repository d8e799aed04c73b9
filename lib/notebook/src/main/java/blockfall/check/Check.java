package blockfall.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.input.Problem;
import blockfall.internal.Require;
import blockfall.internal.checking.Puzzles;
import blockfall.internal.checking.SolutionCheck;
import blockfall.internal.kernel.OwnWork;
import blockfall.internal.problems.Judge;
import blockfall.internal.problems.Mistake;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.run.Source;
import blockfall.monomino.Block;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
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
 * the judge's largest. A program may write only in a scratch folder, where the system can hold it
 * to that.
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

  private final String name;
  private final @Nullable Problem problem; // null for a problem that is a folder
  private final SolutionCheck settings;

  private Check(String name, SolutionCheck settings) {
    this.name = name;
    this.problem = Puzzles.ofTheCourse(name).orElse(null);
    this.settings = settings;
  }

  /** Starts a check with the seed 1. */
  public static Check of(Problem problem) {
    return of(Integer.toString(requireNonNull(problem, "problem").number()));
  }

  /** Starts a check of a problem by its number, such as "11559", or by the path of its folder. */
  public static Check of(String problem) {
    return new Check(problem, SolutionCheck.USUAL);
  }

  /** Sets the seed of the random inputs. */
  public Check withSeed(long seed) {
    return with(seed, settings.cases(), settings.timeLimit(), settings.confined());
  }

  /** Sets the number of inputs. Without it, a language that starts quickly gets more. */
  public Check withCases(int cases) {
    return with(settings.seed(), cases, settings.timeLimit(), settings.confined());
  }

  /** Sets the processor time for one input. Without it, that grows from 2 s to 6 s. */
  public Check withTimeLimit(Duration timeLimit) {
    return with(settings.seed(), settings.cases(), timeLimit, settings.confined());
  }

  /** Lets the program write outside its scratch folder. */
  public Check unconfined() {
    return with(settings.seed(), settings.cases(), settings.timeLimit(), false);
  }

  private Check with(
      long seed, @Nullable Integer cases, @Nullable Duration limit, boolean confined) {
    return new Check(name, new SolutionCheck(seed, cases, limit, false, confined));
  }

  /** Checks a file of Java, Python, C++, C or JavaScript, or a folder that holds one program. */
  public Verdict file(String path) {
    return new Verdict(settings.source(name, () -> Source.read(path)));
  }

  /** Checks source in any of those languages, as a judge would. */
  public Verdict source(String text) {
    return new Verdict(settings.source(name, () -> Source.of(text)));
  }

  /** Checks any command that reads the judge's input and prints the answer. */
  public Verdict command(String... command) {
    Require.between("the number of words in a command", command.length, 1, Integer.MAX_VALUE);
    return new Verdict(settings.command(name, List.of(command)));
  }

  /** Checks a method that takes the blocks as rows {t, x, y} and returns {score, tiles}. */
  public Verdict method(Function<int[][], int[]> solution) {
    requireProblem(problem == Problem.MONOMINO || problem == Problem.FALLING);
    Function<Block, int[]> row = block -> new int[] {block.type(), block.row(), block.column()};
    return method(
        new MonominoJudge(requireNonNull(problem).gravity(), MonominoJudge.LONGEST),
        blocks -> solution.apply(blocks.stream().map(row).toArray(int[][]::new)));
  }

  /** Checks a method of the form {@code solution(m, n, board)}. */
  public Verdict method(FriendsSolution solution) {
    requireProblem(problem == Problem.FRIENDS);
    return method(
        new FriendsJudge(FriendsJudge.LARGEST),
        board -> solution.solution(board.rows(), board.columns(), board.toString().split("\n")));
  }

  /** Checks a class of the notebook by its {@code Main::main}. */
  public Verdict main(MainMethod program) {
    OwnWork work = new OwnWork(OwnWork.RULES, false);
    MethodRunner.Main call = () -> program.run(new String[0]);
    BiFunction<String, Duration, Run> run =
        (text, limit) -> work.learner(() -> MethodRunner.main(call, text, limit));
    return new Verdict(work.judge(settings.notebookClass(name, run)));
  }

  /**
   * Returns the known mistakes for this problem, in the columns {@code mistake}, {@code
   * passes_samples} and {@code lesson}. 19235 is tried on the sample inputs of 20061.
   */
  public Table knownMistakes() {
    Table table = Table.create("Known mistakes in " + name, StringColumn.create("mistake"));
    table.addColumns(BooleanColumn.create("passes_samples"), StringColumn.create("lesson"));
    return problem == null ? table : withMistakes(table, Puzzles.of(problem));
  }

  private static <I> Table withMistakes(Table table, Judge<I> judge) {
    for (Mistake<I> mistake : judge.mistakes()) {
      Predicate<I> right =
          input -> mistake.readings().get(0).apply(input).equals(judge.answer(input));
      table.stringColumn(0).append(mistake.description());
      table.booleanColumn(1).append(judge.samples().stream().allMatch(right));
      table.stringColumn(2).append(mistake.lesson());
    }
    return table;
  }

  private <I> Verdict method(Judge<I> judge, Function<I, @Nullable Object> solution) {
    OwnWork work = new OwnWork(OwnWork.RULES, false);
    BiFunction<I, Duration, Run> run =
        (input, limit) ->
            MethodRunner.call(
                () -> work.learner(() -> solution.apply(input)), Check::asLines, limit);
    return new Verdict(work.judge(settings.method(judge, run)));
  }

  private static String asLines(@Nullable Object value) {
    return value instanceof int[] numbers
        ? Arrays.stream(numbers).mapToObj(Integer::toString).collect(joining("\n"))
        : String.valueOf(value);
  }

  private void requireProblem(boolean fits) {
    String ofBlocks = "a method from int[][] blocks to int[] {score, tiles}";
    String method = problem == Problem.FRIENDS ? "solution(m, n, board)" : ofBlocks;
    String expected = problem == null ? "a program: use main, source or file" : method;
    Require.that(fits, "This method does not fit problem %s. Expected %s.", name, expected);
  }
}
