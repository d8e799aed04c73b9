package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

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

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "reference.py @ print(8) @ reference.py disagrees with sample two",
        "reference.py @ print(1 / 0) @ reference.py failed on sample two",
        "generator.py @ raise SystemExit(3) @ generator.py failed with seed",
        "generator.py @ import sys @ printed nothing",
        "generator.c @ int main() {} @ Expected one file called generator",
        "samples/lone.in @ 1 @ has no lone.out",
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
