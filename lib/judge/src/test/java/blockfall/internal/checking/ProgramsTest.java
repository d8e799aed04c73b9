package blockfall.internal.checking;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import blockfall.internal.record.Recording;
import blockfall.internal.report.Report;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Form;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Sandbox;
import blockfall.internal.run.Source;
import blockfall.internal.search.Outcome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Solutions as people keep them: under any name, with drivers, local files and debug output. Most
 * are checked as for a mark, which looks for no mend.
 */
@Tag("processes")
class ProgramsTest {
  private static final String JAVA_FUNCTION =
      """
      package my.tries;
      public class Anything {
        static int total; // 합계
        int solution(int m, int n, String[] rows) {
          System.out.println("harmless on Programmers");
          char[][] b = new char[m][];
          for (int r = 0; r < m; r++) b[r] = rows[r].toCharArray();
          while (true) {
            java.util.Set<Integer> gone = new java.util.TreeSet<>();
            for (int r = 0; r + 1 < m; r++) for (int c = 0; c + 1 < n; c++)
              if (b[r][c] != 0 && b[r][c] == b[r][c + 1] && b[r][c] == b[r + 1][c] && b[r][c] == b[r + 1][c + 1])
                for (int i = 0; i < 4; i++) gone.add((r + i / 2) * n + c + i % 2);
            if (gone.isEmpty()) return total;
            total += gone.size();
            for (int cell : gone) for (int r = cell / n; r >= 0; r--) b[r][cell % n] = r > 0 ? b[r - 1][cell % n] : 0;
          }
        }
      }
      """;

  @TempDir Path folder;

  private static String solution(String name) throws IOException {
    return Files.readString(Path.of("../notebook/src/test/resources/solutions", name));
  }

  private static SolutionCheck marking(int cases) {
    return new SolutionCheck(1, cases, null, true, false);
  }

  private static SolutionCheck within(int cases, long milliseconds) {
    return new SolutionCheck(1, cases, Duration.ofMillis(milliseconds), true, false);
  }

  /** Skips the test on a machine without the language. CI must have them all. */
  private static Report check(SolutionCheck settings, String problem, String name, String text) {
    Report report = settings.source(problem, () -> Source.named(name, text));
    assumeTrue(
        !report.headline.startsWith("There is no") || System.getenv("CI") != null, report.headline);
    return report;
  }

  private static Report is(Outcome outcome, Report report) {
    assertEquals(outcome, report.outcome, report::toString);
    return report;
  }

  @ParameterizedTest
  @CsvSource({
    "20061, monomino.py, 20061.python3, 80",
    "17679, friends.py, a.py, 80",
    "19235, falling.cpp, a.cpp, 80",
    "17679, friends.cpp, a.cpp, 30",
    "20061, monomino.c, no-ending, 10",
    "17679, friends.js, answer.txt, 5"
  })
  void rightProgramsPassUnderAnyName(String problem, String source, String name, int cases)
      throws IOException {
    is(Outcome.PASSED, check(marking(cases), problem, name, solution(source)));
  }

  @Test
  void javaMayHaveAPackageAnyNameStaticStateAndTheKoreanEncoding() throws IOException {
    Path file =
        Files.writeString(folder.resolve("my try.java"), JAVA_FUNCTION, Charset.forName("MS949"));
    is(Outcome.PASSED, marking(30).source("17679", () -> Source.read(file.toString())));
    String offTheBoard = JAVA_FUNCTION.replace("r + 1 < m", "r < m");
    assertContains(
        is(Outcome.CRASH, check(marking(1), "17679", "a.java", offTheBoard)),
        "ArrayIndexOutOfBounds",
        "Anything.solution(a.java:11)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "20061 @ monomino.py @ lines.count(15) @ int(15 in lines) @ WRONG_ANSWER",
        "20061 @ monomino.py @ print(score) @ print(score % 16) @ WRONG_ANSWER",
        "20061 @ monomino.py @ return points @ print(lines); return points @ STRAY_OUTPUT",
        "20061 @ monomino.py @ return points @ return [0, 1][points] @ CRASH",
        "17679 @ friends.py @ range(999) @ range(12) @ WRONG_ANSWER",
        "17679 @ friends.py @ if left[h] == @ if 'Q' > left[h] == @ WRONG_ANSWER",
        "17679 @ friends.py @ range(n - 1) @ range(min(n, 29) - 1) @ WRONG_ANSWER"
      })
  void plantedFaultsAreFound(
      String problem, String name, String right, String wrong, Outcome outcome) throws IOException {
    is(outcome, check(marking(120), problem, name, solution(name).replace(right, wrong)));
  }

  /** Each prints the answer to the first sample. The last two would not in a server. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "public class Z { public static void main(String[] a) { System.out.println(\"0\\n2\"); } }"
            + " class A { public static void main(String[] a) { System.out.println(\"test\"); } }",
        "import atexit\natexit.register(lambda: print('0\\n2'))",
        "class Main { public static void main(String[] a) { Runtime.getRuntime().addShutdownHook("
            + "new Thread(() -> System.out.println(\"0\\n2\"))); } }"
      })
  void unusualRightProgramsPass(String text) {
    is(Outcome.PASSED, marking(1).source("20061", () -> Source.of(text)));
  }

  @Test
  void aFunctionMayHaveDataClassesAndADriver() throws IOException {
    String before =
        """
        from __future__ import annotations
        import dataclasses
        @dataclasses.dataclass
        class Cell:
            row: int
        """;
    String driver =
        "\nif __name__ == '__main__':\n    print(solution(int(input('m? ')), 2, ['AA'] * 2))\n";
    String source = before + solution("friends.py") + driver;
    is(Outcome.PASSED, check(marking(10), "17679", "a.py", source));
  }

  @Test
  void aCrashIsToldWhereverItHappens() throws IOException {
    String atTheTop = solution("friends.py") + "solution(9, 9, [])";
    assertContains(
        is(Outcome.CRASH, check(marking(1), "17679", "a.py", atTheTop)),
        "before the check could call solution");
    String inAThread = "import threading\nthreading.Thread(target=lambda: 1 / 0).start()";
    assertContains(
        is(Outcome.CRASH, check(marking(1), "20061", "a.py", inAThread)), "ZeroDivisionError");
  }

  @ParameterizedTest
  @ValueSource(strings = {"System.exit", "Runtime.getRuntime().exit", "Runtime.getRuntime().halt"})
  void aServerHandsOnAnyExitCode(String exit) {
    String text = "class A { public static void main(String[] a) { " + exit + "(0xC0000005); } }";
    try (ProcessRunner processes = new ProcessRunner(Sandbox.Level.NONE)) {
      Program program = Program.build(Source.of(text), Form.PROGRAM, processes);
      assertEquals(
          new Ending.Exited(0xC0000005), program.runQuickly(0, "", Duration.ofSeconds(5)).ending());
    }
  }

  @Test
  void pythonThatLosesItsTracingIsNotRecordedAsFinished() {
    try (ProcessRunner processes = new ProcessRunner(Sandbox.Level.NONE)) {
      Program program = Program.build(Source.of("def f(): f()\nf()"), Form.PROGRAM, processes);
      assertEquals(Recording.End.TOO_DEEP, program.record("").orElseThrow().recording().end());
      assertTrue(program.withText("import sys\nsys.settrace(None)", false).record("").isEmpty());
    }
  }

  @Test
  void runsDoNotShareAScratchFile() throws IOException {
    String scratch =
        """
        import sys
        with open('copy.txt', 'a') as f: f.write(sys.stdin.read())
        sys.stdin = open('copy.txt')
        """;
    String source = solution("monomino.py").replace("import sys", scratch);
    is(Outcome.PASSED, check(marking(10), "20061", "a.py", source));
  }

  @Test
  void aLocalFileCountsOnlyIfItIsReallyUsed() throws IOException {
    String source =
        solution("monomino.py").replace("import sys", "import sys\nsys.stdin = open('input.txt')");
    assertContains(is(Outcome.PASSED, check(marking(5), "20061", "a.py", source)), "a.py:4");
    String absolute = source.replace("input.txt", "/no/input.txt");
    assertContains(
        is(Outcome.NOT_RUN, check(marking(5), "20061", "b.py", absolute)), "b.py:4 reads");
    String output = source.replace("stdin = open('input.txt'", "stdout = open('out.txt', 'w'");
    assertContains(
        is(Outcome.NOT_RUN, check(marking(5), "20061", "c.py", output)), "c.py:4 writes");
    String guarded =
        """
        #include <stdio.h>
        int main() {
        #ifndef BOJ
        freopen("/no/input.txt", "r", stdin);
        #endif
        return 3; }
        """;
    is(Outcome.CRASH, check(marking(1), "20061", "a.c", guarded));
  }

  @Test
  void aProgramThatReadsNothingIsToldSo() {
    assertContains(check(marking(10), "20061", "a.py", "print(0)\nprint(2)"), "ignores its input");
  }

  @Test
  void debugOutputDoesNotHideAWrongAnswer() {
    SolutionCheck usual = new SolutionCheck(1, 10, null, false, true);
    assertContains(
        is(Outcome.WRONG_ANSWER, check(usual, "20061", "a.py", "print(input(), 0, 9, sep='\\n')")),
        "Stray output, too");
    assertContains(check(usual, "20061", "a.py", "print(0, 2)"), "Print each on a line of its own");
  }

  @Test
  void theSanitizerNamesAnIndexOffTheBoard() {
    String source =
        """
        #include <stdio.h>
        int a[4], n;
        int main() { scanf("%d", &n);
        printf("%d", a[n * 4]); }
        """;
    assertContains(
        check(new SolutionCheck(1, 1, null, false, true), "20061", "mine.c", source),
        "sanitizer",
        "mine.c:4");
  }

  @Test
  void aLargeLocalArrayAndNewCppAreFineAndAPassGivesItsTime() throws IOException {
    String large =
        "volatile char big[12000000]; big[0] = big[11999999] = 1; std::span<int> s(lines[0]); int"
            + " n,";
    String source = "#include <span>\n" + solution("monomino.c").replace("int n,", large);
    assertContains(
        check(marking(60), "20061", "a.cpp", source),
        "No difference",
        "10,000 blocks",
        "allows 1 s");
  }

  @Test
  void whatCannotRunIsNoFailureOfTheSolution() {
    SolutionCheck check = marking(1);
    Map.of(
            check(check, "20061", "A.java", "class A { int x = y; }"), "A.java:1",
            check(check, "20061", "A.java", "class A { }"), "no place to start",
            check(check, "20061", "a.py", "def broken(:"), "Compile error in a.py",
            check(check, "20061", "a.cpp", "#include <nothing>"), "a.cpp:1",
            check(check, "20061", "a.py", " "), "is empty",
            check.source("20061", () -> Source.read("missing.py")), "no such file",
            check.source("20061", () -> Source.read("a.rs")),
                "Expected Java, Python, C++, C or JavaScript",
            check.command("20061", List.of("no-such-program-anywhere")), "Cannot start")
        .forEach((report, message) -> assertContains(is(Outcome.NOT_RUN, report), message));
  }

  /** On a busy machine, too, the clock runs while the program does not. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void timeIsProcessorTime() {
    List<String> sleeps = List.of("sh", "-c", "sleep 0.5; echo 0; echo 2");
    is(Outcome.PASSED, within(1, 100).command("20061", sleeps));
    is(Outcome.TIME_OUT, check(within(1, 100), "20061", "a.py", "while True: pass"));
  }

  @Test
  void aProgramThatSlowsDownIsNotSaidToHang() throws IOException {
    String worksLongerAndLonger =
        """
        import io, sys, time
        text = sys.stdin.read()
        sys.stdin = io.StringIO(text)
        until = time.process_time() + int(text.split()[0]) / 4000
        while time.process_time() < until: pass
        """;
    assertContains(
        check(within(60, 500), "20061", "a.py", worksLongerAndLonger + solution("monomino.py")),
        "Too slow on",
        "right on the smaller inputs");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFloodIsCutOff() {
    assertContains(marking(1).command("20061", List.of("yes")), "Stray output on 1 block", "flood");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void noChildIsLeftBehind() throws Exception {
    Path pids = folder.resolve("pids");
    List<String> exits =
        List.of("sh", "-c", "sleep 60 & echo $! >> \"$0\"; exit 3", pids.toString());
    is(Outcome.CRASH, marking(1).command("20061", exits));
    assertAllEnded(pids);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anInterruptEndsTheCheckAndItsChildren() throws Exception {
    Path pids = Files.createFile(folder.resolve("pids"));
    List<String> waits = List.of("sh", "-c", "sleep 60 & echo $! >> \"$0\"; wait", pids.toString());
    FutureTask<Report> check = new FutureTask<>(() -> within(1, 60_000).command("20061", waits));
    Thread thread = new Thread(check);
    thread.start();
    while (Files.size(pids) == 0 && thread.isAlive()) {
      Thread.sleep(10);
    }
    thread.interrupt();
    assertEquals(
        CancellationException.class,
        assertThrows(ExecutionException.class, check::get).getCause().getClass());
    assertAllEnded(pids);
  }

  /** A process that has ended, and that nobody has collected yet, has no command any more. */
  private static void assertAllEnded(Path pids) throws Exception {
    for (String pid : Files.readAllLines(pids)) {
      Supplier<Boolean> running =
          () ->
              ProcessHandle.of(Long.parseLong(pid))
                  .flatMap(process -> process.info().command())
                  .isPresent();
      for (int tries = 0; tries < 200 && running.get(); tries++) {
        Thread.sleep(10);
      }
      assertFalse(running.get(), pid);
    }
  }
}
