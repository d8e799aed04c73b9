package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import blockfall.internal.problems.folder.FolderJudge;
import blockfall.internal.problems.folder.ProblemFolder;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Sandbox;
import blockfall.internal.search.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A problem that the course does not know: add some numbers. */
@Tag("processes")
class OwnProblemTest {
  private static final String SUM = "print(sum(map(int, input().split())))";

  @TempDir Path folder;

  @BeforeEach
  void writeTheProblem() throws IOException {
    Files.writeString(folder.resolve("reference.py"), SUM);
    Files.writeString(
        folder.resolve("generator.py"), "import sys\nprint(*range(1, int(sys.argv[2]) + 1))");
    Files.createDirectory(folder.resolve("samples"));
    Files.writeString(folder.resolve("samples/two.in"), "3 4\r\n");
    Files.writeString(folder.resolve("samples/two.out"), "7\r\n");
  }

  private Verdict check(String source) {
    return Check.of(folder.toString()).withCases(10).source(source);
  }

  @Test
  void aRightSolutionPasses() {
    Verdict verdict = check("print(eval('+'.join(input().split())))");
    assertEquals(Outcome.PASSED, verdict.status(), verdict::toString);
  }

  @Test
  void aFailureIsReportedAtTheSmallestSize() {
    Verdict verdict = check(SUM.replace("split()", "split()[:2]"));
    assertEquals(Outcome.WRONG_ANSWER, verdict.status(), verdict::toString);
    assertEquals("1 2 3", verdict.input().orElseThrow().strip());
  }

  @Test
  void withNoSamplesNoneIsSaidToHavePassed() throws IOException {
    Files.delete(folder.resolve("samples/two.in"));
    Files.delete(folder.resolve("samples/two.out"));
    assertContains(check("input()\nprint(-1)"), "\nCase 1 failed.");
  }

  @Test
  void aReferenceThatReportsItsStepsGetsThemShownAndCompared() throws IOException {
    String adding =
        """
        import sys
        row = [list(map(int, input().split()))]
        def show(turn):
            if len(sys.argv) > 1: print(f"STEP {turn} A tile goes\\n", *row[0], file=sys.stderr)
        show(0)
        total = 0
        for turn in range(1, 1 + len(row[0])):
            total += row[0][turn - 1]
            row[0][turn - 1] = 0
            show(turn)
        print(total)
        """;
    Files.writeString(folder.resolve("reference.py"), adding);
    assertContains(
        check(
            adding.replace(
                "row[0][turn - 1] = 0",
                "row[0][turn - 1:turn + (turn == 3)] = [0] * len(row[0][turn - 1:turn + (turn =="
                    + " 3)])")),
        "Wrong answer on 1 row of 5",
        "first differs from the rules in turn 3",
        "The board, by the rules");
  }

  @Test
  void aRecordedProblemChecksAlikeAndHoldsNoProgram(@TempDir Path copy) throws IOException {
    try (ProcessRunner processes = new ProcessRunner(Sandbox.Level.WRITING)) {
      new FolderJudge(ProblemFolder.read(folder.toString()), processes)
          .record(Files.newOutputStream(copy.resolve("cases.zip")));
    }
    assertFalse(ProblemFolder.read(copy.toString()).files().toString().contains("print"));
    Check check = Check.of(copy.toString()).withSeed(7);
    assertEquals(Outcome.PASSED, check.source(SUM).status());
    assertEquals(
        "1 2 3", check.source(SUM.replace("split()", "split()[:2]")).input().orElseThrow().strip());
  }

  @Test
  void aFailingSampleIsShrunkToo() {
    assertEquals("1", check("print(len(input()) + 9)").input().orElseThrow().strip());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "reference.py @ print(8) @ reference.py disagrees with samples/two.out",
        "reference.py @ print(1 / 0) @ reference.py failed on samples/two.in",
        "generator.py @ raise SystemExit(3) @ generator.py failed with seed",
        "generator.py @ import sys @ printed nothing",
        "generator.c @ int main() {} @ Expected one file called generator",
        "samples/lone.in @ 1 @ has no samples/lone.out",
        "time-limit.txt @ soon @ Expected seconds"
      })
  void theProblemsOwnFaultIsNotBlamedOnTheSolution(String file, String text, String message)
      throws IOException {
    Files.writeString(folder.resolve(file), text);
    Verdict verdict = check(SUM);
    assertEquals(Outcome.NOT_RUN, verdict.status(), verdict::toString);
    assertContains(verdict, "is at fault", message);
  }
}
