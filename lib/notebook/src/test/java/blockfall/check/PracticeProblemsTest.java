package blockfall.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.friends.Friends;
import blockfall.friends.MatchRule;
import blockfall.internal.checking.SolutionCheck;
import blockfall.internal.report.Report;
import blockfall.internal.run.Source;
import blockfall.internal.search.Outcome;
import blockfall.internal.task.Seeded;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The inputs that a check with the default seed makes are legal, reach the limits, and show each
 * fault that is planted in a reference. The programs run in this JVM, which is far quicker.
 */
@Tag("processes")
class PracticeProblemsTest {
  private static final String PUYO = "11559";
  private static final String SLIDE = "12100";
  private static final String SHARK = "21609";
  private static final int CASES = 200;
  private static final Map<String, List<Case>> GENERATED = new HashMap<>();

  @TempDir static Path scratch;

  private record Case(int seed, int size, String input, int answer) {
    int side() {
      return Integer.parseInt(input.split("\\s", 2)[0]);
    }
  }

  /** Edits come in pairs: a piece of the reference, and what takes its place. $0 is the piece. */
  record Fault(String problem, String name, List<String> edits) {
    @Override
    public String toString() {
      return problem + ": " + name;
    }
  }

  @BeforeAll
  static void generate() throws Exception {
    for (String problem : List.of(PUYO, SLIDE, SHARK)) {
      Method generator = compile("Generator", read(problem, "generator.java"));
      Method reference = compile("Main", read(problem, "reference.java"));
      int samples = samples(problem);
      List<Case> cases = new ArrayList<>();
      for (int number = samples; number < CASES; number++) {
        double growth = (number - samples + 1.0) / (CASES - samples);
        int size = (int) Math.max(1, Math.round(100 * growth * growth));
        int seed = new Seeded(1, number).nextInt(1_000_000_000);
        String input = run(generator, "", "" + seed, "" + size);
        cases.add(new Case(seed, size, input, Integer.parseInt(run(reference, input).strip())));
      }
      GENERATED.put(problem, cases);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {PUYO, SLIDE, SHARK})
  void everySizeGivesLegalInputsThatDependOnlyOnTheArguments(String problem) throws Exception {
    Method generator = compile("Generator", read(problem, "generator.java"));
    for (Case made : cases(problem)) {
      assertLegal(problem, made.input());
      assertEquals(made.input(), run(generator, "", "" + made.seed(), "" + made.size()));
    }
    for (int size = 1; size <= 100; size++) {
      for (int seed : new int[] {0, 1, size * 6 + 1, Integer.MAX_VALUE}) {
        assertLegal(problem, run(generator, "", "" + seed, "" + size));
      }
    }
  }

  @Test
  void puyoReachesTheLongestChainAndTheEmptyBoard() {
    assertTrue(answers(PUYO).containsAll(List.of(0, 1, 2, 3, 4, 5, 18)));
    assertTrue(answers(PUYO).size() >= 15, "lengths of chain: " + answers(PUYO));
    assertTrue(cases(PUYO).stream().anyMatch(made -> made.input().matches("[.\n]+")));
  }

  @Test
  void puyosReferenceAgreesWithTheLibrary() {
    for (Case made : cases(PUYO)) {
      Friends game = Friends.parse(made.input()).withMatchRule(MatchRule.groups(4));
      assertEquals(game.play().rounds(), made.answer(), made.input());
    }
  }

  @Test
  void theSquareBoardsReachTheirSmallestAndLargestAnswers() {
    assertTrue(answers(SLIDE).containsAll(List.of(2, 32_768)));
    assertTrue(answers(SHARK).containsAll(List.of(0, 160_000)));
  }

  @ParameterizedTest
  @ValueSource(strings = {SLIDE, SHARK})
  void smallBoardsComeFirstAndTheLargestAreFew(String problem) {
    List<Case> cases = cases(problem);
    assertTrue(cases.stream().anyMatch(made -> made.side() == 1));
    assertTrue(cases.stream().allMatch(made -> made.size() > 10 || made.side() <= 3));
    assertEquals(4, cases.stream().filter(made -> made.side() == 20).count());
    assertEquals(20, cases.get(cases.size() - 1).side());
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultIsCaughtWithTheDefaultSeed(Fault fault) throws Exception {
    Method faulty = compile("Main", planted(fault));
    int right = 0;
    for (Case made : cases(fault.problem())) {
      if (!run(faulty, made.input()).strip().equals("" + made.answer())) {
        break;
      }
      right++;
    }
    assertTrue(right < cases(fault.problem()).size(), "no input shows " + fault);
  }

  /** The program is wrong on one input only, so a real check must make the inputs used here. */
  @Test
  void aCheckByNumberMakesTheSameInputs() throws IOException {
    String input = cases(PUYO).get(9).input();
    String read =
        "String all = \"\"; for (char[] r : board) all += new String(r);"
            + ("int rounds = all.equals(\"" + input.replace("\n", "") + "\") ? 1 : 0;");
    String source = planted(fault(PUYO, "one", "int rounds = 0;", read));
    Report verdict =
        new SolutionCheck(1, null, null, true, false).source(PUYO, () -> Source.of(source));
    assertEquals(Outcome.WRONG_ANSWER, verdict.outcome, verdict.toString());
    assertEquals(input.strip(), verdict.input.orElseThrow().strip());
  }

  /** Those of the table, and those that a sliding game can have at any one of its walls. */
  static List<Fault> faults() throws IOException {
    List<Fault> faults = new ArrayList<>();
    List<String> table = Files.readAllLines(Path.of("src/test/resources/practice-faults.tsv"));
    for (String line : table.subList(1, table.size())) {
      List<String> cells = List.of(line.split("\t", -1));
      faults.add(new Fault(cells.get(0), cells.get(1), cells.subList(2, cells.size())));
    }
    String move = "best = Math.max(best, best(slidLeft(board), moves - 1));";
    for (int wall = 0; wall < 4; wall++) {
      // Turning the board back after each move keeps a wall's number the same at every depth.
      String back = "for (int k = wall; k < 4; k++) b = turned(b);";
      String deeper = back + "best = Math.max(best, best(b, moves - 1));";
      String slide = "int[][] b = slidLeft(board);";
      String here = "if (wall == " + wall + ")";
      faults.add(fault(SLIDE, "no wall " + wall, move, slide + here + "b = board;" + deeper));
      String backward =
          "{ b = turned(turned(slidLeft(turned(turned(board)))));"
              + "for (int[] r : b) { int w = 0; for (int i = 0; i < r.length; i++) {"
              + "int t = r[i]; r[i] = 0; if (t > 0) r[w++] = t; } } }";
      String far = "pairs from the far end toward wall " + wall;
      faults.add(fault(SLIDE, far, move, slide + here + backward + deeper));
      faults.add(
          fault(
              SLIDE,
              "merges twice toward wall " + wall,
              "public class Main {",
              "$0 static boolean twice;",
              move,
              "twice = wall == " + wall + ";" + slide + deeper,
              "waiting = 0; // a tile merges once in a move",
              "waiting = twice ? 2 * tile : 0;"));
    }
    return faults;
  }

  private static Fault fault(String problem, String name, String... edits) {
    return new Fault(problem, name, List.of(edits));
  }

  private static String planted(Fault fault) throws IOException {
    String source = read(fault.problem(), "reference.java");
    for (int i = 0; i < fault.edits().size(); i += 2) {
      String piece = fault.edits().get(i);
      assertTrue(source.contains(piece), piece);
      source = source.replace(piece, fault.edits().get(i + 1).replace("$0", piece));
    }
    return source;
  }

  private static void assertLegal(String problem, String input) {
    if (problem.equals(PUYO)) {
      assertTrue(input.matches("([.RGBPY]{6}\n){12}"), input);
      assertFalse(input.matches("(?s).*[RGBPY].{6}\\..*"), "a tile floats in\n" + input);
      return;
    }
    List<String> lines = input.lines().toList();
    String first = lines.get(0);
    assertTrue(first.matches("([1-9]|1\\d|20)" + (problem.equals(SHARK) ? " [1-5]" : "")), first);
    int n = Integer.parseInt(first.split(" ", 2)[0]);
    String cell =
        problem.equals(SHARK)
            ? "(-1|[0-" + first.charAt(first.length() - 1) + "])"
            : "(0|2|4|8|16|32|64|128|256|512|1024)";
    assertEquals(n + 1, lines.size(), input);
    List<String> rows = lines.subList(1, n + 1);
    rows.forEach(row -> assertTrue(row.matches(cell + "( " + cell + "){" + (n - 1) + "}"), input));
    assertFalse(problem.equals(SLIDE) && String.join("", rows).matches("[0 ]+"), input);
  }

  private static List<Case> cases(String problem) {
    return GENERATED.getOrDefault(problem, List.of());
  }

  private static Set<Integer> answers(String problem) {
    return cases(problem).stream().map(Case::answer).collect(Collectors.toSet());
  }

  private static int samples(String problem) throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../../problems", problem, "samples"))) {
      return (int) files.count() / 2;
    }
  }

  private static String read(String problem, String file) throws IOException {
    return Files.readString(Path.of("../../problems", problem, file));
  }

  private static Method compile(String name, String source) throws Exception {
    Path folder = Files.createTempDirectory(scratch, name);
    Path file = Files.writeString(folder.resolve(name + ".java"), source);
    String[] options = {"-proc:none", "-cp", folder.toString(), file.toString()};
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, options), source);
    ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    return loader.loadClass(name).getMethod("main", String[].class);
  }

  /** Returns what a program prints, or its exception. */
  private static String run(Method main, String input, String... arguments) throws Exception {
    InputStream in = System.in;
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try {
      System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
      System.setOut(new PrintStream(printed, true, UTF_8));
      main.invoke(null, (Object) arguments);
      return printed.toString(UTF_8);
    } catch (InvocationTargetException e) {
      return String.valueOf(e.getCause());
    } finally {
      System.setIn(in);
      System.setOut(out);
    }
  }
}
