package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import blockfall.internal.search.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solutions as people keep them: under any name, with drivers, local files and debug output. */
@Tag("processes")
class KeptFilesTest {
  @TempDir Path folder;

  private static String solution(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources/solutions", name));
  }

  private Verdict check(String problem, int cases, String name, String source) throws IOException {
    Verdict verdict =
        Check.of(problem)
            .withCases(cases)
            .file(Files.writeString(folder.resolve(name), source).toString());
    assumeTrue(
        !verdict.headline().startsWith("There is no") || System.getenv("CI") != null,
        verdict.headline());
    return verdict;
  }

  private static Verdict is(Outcome status, Verdict verdict) {
    assertEquals(status, verdict.status(), verdict::toString);
    return verdict;
  }

  @ParameterizedTest
  @CsvSource({
    "20061, monomino.c, a.c",
    "20061, monomino.c, no-ending",
    "20061, monomino.py, 20061.python3",
    "17679, friends.js, a.js",
    "17679, friends.js, answer.txt"
  })
  void theLanguageIsToldFromTheEndingOrElseFromTheText(String problem, String source, String name)
      throws IOException {
    is(Outcome.PASSED, check(problem, 10, name, solution(source)));
  }

  @Test
  void aFaultInJavaScriptIsFound() throws IOException {
    is(
        Outcome.WRONG_ANSWER,
        check("17679", 10, "a.js", solution("friends.js").replace("let h = 1", "let h = 2")));
  }

  @Test
  void aFunctionIsCalledThoughADriverAsksForInput() throws IOException {
    String driver =
        "\nif __name__ == '__main__':\n    print(solution(int(input('m? ')), 2, ['AA'] * 2))\n";
    is(Outcome.PASSED, check("17679", 10, "a.py", solution("friends.py") + driver));
  }

  @Test
  void runsDoNotShareAScratchFile() throws IOException {
    String scratch =
        """
        import sys
        with open('copy.txt', 'a') as f: f.write(sys.stdin.read())
        sys.stdin = open('copy.txt')
        """;
    is(
        Outcome.PASSED,
        check("20061", 10, "a.py", solution("monomino.py").replace("import sys", scratch)));
  }

  @Test
  void aLocalInputFileIsSuppliedAndItsLineIsNamed() throws IOException {
    String source =
        solution("monomino.py").replace("import sys", "import sys\nsys.stdin = open('input.txt')");
    assertContains(is(Outcome.PASSED, check("20061", 10, "a.py", source)), "a.py:4");
    String absolute = source.replace("input.txt", folder.resolve("input.txt").toString());
    assertContains(
        is(Outcome.NOT_RUN, check("20061", 10, "b.py", absolute)), "b.py:4", "Remove that line");
  }

  @Test
  void aProgramThatReadsNothingIsToldSo() throws IOException {
    assertContains(
        is(Outcome.WRONG_ANSWER, check("20061", 10, "a.py", "print(0)\nprint(2)")),
        "ignores its input");
  }

  @Test
  void debugOutputDoesNotHideAFault() throws IOException {
    String source =
        solution("monomino.c")
            .replace("int top", "puts(\"here\"); int top")
            .replace("score, tiles)", "score % 16, tiles)");
    assertContains(is(Outcome.WRONG_ANSWER, check("20061", 200, "a.c", source)), "tray output");
  }

  @Test
  void theSanitizerNamesAnIndexOffTheBoard() throws IOException {
    String source = solution("monomino.c").replace("i < 6; i++) tiles", "i < 7; i++) tiles");
    assertContains(check("20061", 20, "mine.c", source), "mine.c:29");
  }

  @Test
  void aLargeLocalArrayAndNewCppAreFine() throws IOException {
    String source =
        "#include <span>\n"
            + solution("monomino.c")
                .replace(
                    "int n,",
                    "volatile char big[12000000]; big[0] = big[11999999] = 1; std::span<int>"
                        + " s(lines[0]); int n,");
    is(Outcome.PASSED, check("20061", 10, "a.cpp", source));
  }

  @Test
  void aPassGivesTheTimeOnTheLargestInput() throws IOException {
    assertContains(
        is(Outcome.PASSED, check("20061", 200, "a.c", solution("monomino.c"))),
        "10,000 blocks",
        "allows 1 s");
  }
}
