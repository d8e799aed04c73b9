package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import blockfall.input.Problem;
import blockfall.internal.problems.friends.FriendsMistake;
import blockfall.internal.problems.monomino.MonominoMistake;
import blockfall.internal.search.Mistake;
import blockfall.internal.search.Outcome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The wrong programs here are right ones with a fault planted, and share no code with the variants.
 */
@Tag("processes")
class CheckProgramsTest {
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
    return Files.readString(Path.of("src/test/resources/solutions", name));
  }

  /** Skips the test on a machine without the language. CI must have them all. */
  private static Verdict available(Verdict verdict) {
    assumeTrue(
        !verdict.headline().startsWith("There is no") || System.getenv("CI") != null,
        verdict.headline());
    return verdict;
  }

  @ParameterizedTest
  @CsvSource({
    "20061, monomino.py",
    "17679, friends.py",
    "19235, falling.cpp",
    "17679, friends.cpp"
  })
  void rightProgramsPass(String problem, String name) {
    Verdict verdict =
        available(
            Check.of(Problem.parse(problem))
                .withCases(80)
                .file("src/test/resources/solutions/" + name));
    assertEquals(Outcome.PASSED, verdict.status(), verdict::toString);
  }

  @Test
  void javaMayHaveAPackageAnyNameStaticStateAndTheKoreanEncoding() throws IOException {
    Path file =
        Files.writeString(folder.resolve("my try.java"), JAVA_FUNCTION, Charset.forName("MS949"));
    assertContains(Check.of(Problem.FRIENDS).withCases(30).file(file.toString()), "No difference");
    assertContains(
        Check.of(Problem.FRIENDS).withCases(1).source(JAVA_FUNCTION.replace("r + 1 < m", "r < m")),
        "Crash",
        "ArrayIndexOutOfBounds",
        "Anything.solution");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "20061 @ monomino.py @ lines.count(15) @ int(15 in lines) @ WRONG_ANSWER @",
        "20061 @ monomino.py @ print(score) @ print(score % 16) @ WRONG_ANSWER @",
        "20061 @ monomino.py @ points = lines.count(15) @ del lines[:-4]; points = lines.count(15)"
            + " @ WRONG_ANSWER @ LIGHT_FIRST",
        "20061 @ monomino.py @ lines[:] = lines[-4:] @ while len(lines) > 4: lines[:] = lines[6 -"
            + " len(lines):] @ TIME_OUT @ OUTER_LINE_STAYS",
        "20061 @ monomino.py @ return points @ print(lines); return points @ STRAY_OUTPUT @",
        "20061 @ monomino.py @ return points @ return [0, 1][points] @ CRASH @",
        "17679 @ friends.py @ range(999) @ range(12) @ WRONG_ANSWER @",
        "17679 @ friends.py @ range(999) @ range(1) @ WRONG_ANSWER @ ONE_ROUND",
        "17679 @ friends.py @ if left[h] == @ if 'Q' > left[h] == @ WRONG_ANSWER @",
        "17679 @ friends.cpp @ ' ' @ 'X' @ WRONG_ANSWER @ LETTER_AS_EMPTY",
        "17679 @ friends.cpp @ for (int c = 1; c < n @ for (int c = 1; c < min(n, 29) @"
            + " WRONG_ANSWER @",
        "19235 @ falling.cpp @ again = true; @ again = true; break; @ WRONG_ANSWER @ ONE_AT_A_TIME"
      })
  void plantedFaultsAreFoundAndNamedOnlyIfKnown(
      String problem, String name, String right, String wrong, Outcome status, String mistake)
      throws IOException {
    String source = solution(name).replace("bool again = true;", "bool again = 1;");
    assertContains(source, right);
    Verdict verdict =
        available(Check.of(Problem.parse(problem)).source(source.replace(right, wrong)));
    assertEquals(status, verdict.status(), verdict::toString);
    assertEquals(
        Stream.<Mistake[]>of(MonominoMistake.values(), FriendsMistake.values())
            .flatMap(Arrays::stream)
            .filter(known -> known.toString().equals(mistake))
            .map(Mistake::description)
            .findFirst(),
        verdict.mistake(),
        verdict::toString);
  }

  @Test
  void whatCannotRunIsNoFailureOfTheSolution() {
    Check check = Check.of(Problem.MONOMINO);
    Map.of(
            check.source("class A { int x = y; }"), "Compile error in Solution.java",
            check.source("class A { }"), "no place to start",
            available(check.source("def broken(:")), "Compile error in solution.py",
            available(check.source("#include <nothing>")), "solution.cpp:1",
            check.source(" "), "is empty",
            check.file("missing.py"), "no such file",
            check.file("a.rs"), "Expected Java, Python, C++, C or JavaScript",
            check.command("no-such-program-anywhere"), "Cannot start")
        .forEach(
            (verdict, message) -> {
              assertEquals(Outcome.NOT_RUN, verdict.status());
              assertContains(verdict, message);
            });
  }

  @Test
  void rightNumbersOnOneLineAreNotCalledDebugOutput() throws IOException {
    String oneLine =
        "show = print\ndef print(*words, **_): show(*' '.join(map(str, words)).split(), end=' ')\n";
    assertContains(
        available(Check.of(Problem.MONOMINO).source(oneLine + solution("monomino.py"))),
        "Print each on a line of its own");
  }

  @Test
  void aProgramThatSlowsDownIsNotSaidToHang() throws IOException {
    String waitsLongerAndLonger =
        """
        import io, sys, time
        text = sys.stdin.read()
        sys.stdin = io.StringIO(text)
        until = time.process_time() + int(text.split()[0]) / 4000
        while time.process_time() < until: pass
        """;
    Verdict verdict =
        available(
            Check.of(Problem.MONOMINO)
                .withTimeLimit(Duration.ofMillis(500))
                .source(waitsLongerAndLonger + solution("monomino.py")));
    assertContains(verdict, "Too slow on", "right on the smaller inputs");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFloodIsCutOff() {
    assertContains(Check.of(Problem.MONOMINO).command("yes"), "Stray output on 1 block", "flood");
  }

  @ParameterizedTest
  @ValueSource(strings = {"wait", "exit 3"})
  @EnabledOnOs(OS.LINUX)
  void noChildIsLeftBehind(String ending) throws Exception {
    Path pids = folder.resolve("pids");
    Verdict verdict =
        Check.of(Problem.MONOMINO)
            .unconfined()
            .withCases(1)
            .withTimeLimit(Duration.ofMillis(50))
            .command("sh", "-c", "sleep 60 & echo $! >> \"$0\"; " + ending, pids.toString());
    assertEquals(ending.equals("wait") ? Outcome.TIME_OUT : Outcome.CRASH, verdict.status());
    assertAllEnded(pids);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anInterruptEndsTheCheckAndItsChildren() throws Exception {
    Path pids = Files.createFile(folder.resolve("pids"));
    FutureTask<Verdict> check =
        new FutureTask<>(
            () ->
                Check.of(Problem.MONOMINO)
                    .unconfined()
                    .withTimeLimit(Duration.ofSeconds(60))
                    .command("sh", "-c", "sleep 60 & echo $! >> \"$0\"; wait", pids.toString()));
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
