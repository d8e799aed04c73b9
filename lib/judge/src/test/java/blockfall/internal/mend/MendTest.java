package blockfall.internal.mend;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.internal.checking.SolutionCheck;
import blockfall.internal.report.Report;
import blockfall.internal.run.Source;
import blockfall.internal.search.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The problem here is tiny, so that a search is quick: count the numbers above 5, twice over. */
@Tag("processes")
class MendTest {
  @TempDir Path folder;

  @BeforeEach
  void writeTheProblem() throws IOException {
    Files.writeString(
        folder.resolve("reference.py"),
        "for _ in 1, 2: print(sum(int(word) > 5 for word in input().split()[1:]))");
    Files.writeString(
        folder.resolve("generator.py"),
        """
        import random, sys
        random.seed(sys.argv[1])
        n = 1 + int(sys.argv[2]) // 8
        for _ in 1, 2: print(n, *random.choices(range(3, 9), k=n))
        """);
  }

  private Report check(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    Report report =
        new SolutionCheck(1, 30, null, false, true)
            .source(folder.toString(), () -> Source.read(file.toString()));
    assertEquals(text, Files.readString(file));
    return report;
  }

  private static void assertLeadsWith(Report report, Integer... lines) {
    String[] paragraphs = report.toString().split("\n\n", -1);
    assertTrue(report.edit.isPresent(), report::toString);
    assertContains(paragraphs[1], "pass all 30 inputs");
    assertEquals(
        List.of(lines),
        paragraphs[2].lines().map(line -> Integer.valueOf(line.split(":", -1)[1])).toList());
    assertFalse(report.toString().contains("becomes"), "the edit is for whoever asks");
  }

  @Test
  void javaIsMendedThoughItsEditsHangAndItExits() throws IOException {
    Report report =
        check(
            "Main.java",
            """
            import java.util.*;
            public class Main {
              public static void main(String[] args) {
                Scanner in = new Scanner(System.in);
                for (int row = 0; row < 2; row++) {
                  List<Integer> big = new ArrayList<>();
                  int left = in.nextInt();
                  while (left > 0) {
                    int number = in.nextInt();
                    if (number < 5) big.add(number);
                    left--;
                  }
                  System.out.println(big.size());
                }
                System.exit(0);
              }
            }
            """);
    assertLeadsWith(report, 10);
    assertContains(report.edit.orElseThrow(), "number > 5");
  }

  @Test
  void aRepeatedFaultIsMendedInBothPlaces() throws IOException {
    String line = "print(len([x for x in input().split()[1:] if int(x) >= 5]))\n";
    assertLeadsWith(check("a.py", line + "\n" + line), 1, 3);
  }

  @Test
  void aCrashInCIsMended() throws IOException {
    assertLeadsWith(
        check(
            "a.c",
            """
            #include <stdio.h>
            int main(void) {
              int n, x;
              while (scanf("%d", &n) == 1) {
                int big = 0;
                while (n--) big += scanf("%d", &x) && x > 5;
                printf("%d\\n", big);
              }
              return 1;
            }
            """),
        9);
  }

  @Test
  void javaScriptIsMended() throws IOException {
    assertLeadsWith(
        check(
            "a.js",
            """
            const LIMIT = 4;
            for (const line of require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\\n"))
              console.log(line.split(" ").slice(1).filter((x) => x > LIMIT).length);
            """),
        1);
  }

  /** Dropping the term mends the smallest input, and no other. */
  @Test
  void noLineIsNamedWithoutProof() throws IOException {
    Report report = check("a.py", "for _ in 'ab':\n    print(int(input()[-1] > '5') + 1)\n");
    assertEquals(Outcome.WRONG_ANSWER, report.outcome);
    assertFalse(report.toString().contains("a.py:"), report::toString);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "java @ for (int r = 5; r >= 2; r--) f(r); @ for (int r = 2; r <= 5; r++) f(r);",
        "java @ if (a) x++; else if (b) x++; @ if (a) x++; if (b) x++;",
        "java @ if (a[r][c] > 0) { f(); } @ if (a[c][r] > 0) { f(); }",
        "java @ { if (a) { f(); } } @ { if (a) { f(); break; } }",
        "java @ { f(); g(); } @ { g(); f(); }",
        "java @ b[r] = b[r - 1]; @ b[r] = b[r - 1].clone();",
        "java @ { int m, n; f(m, n); } @ { int m, n; f(n, m); }",
        "java @ if (a && f(b)) x++; @ if (a) x++;",
        "java @ { int n; f(n); g(4); } @ { int n; f(4); g(4); }",
        "py @ for r in range(5, 1, 1): f(r) @ for r in range(5, 1, -1): f(r)",
        "py @ score += n * 2 @ score += n ** 2",
        "java @ a[r][c + 1] = 1; @ a[r + 1][c] = 1;",
        "java @ { for (; c < n; c++) a[c] = 1; } @ { for (; c < n; c++) a[n - 1 - c] = 1; }",
        "java @ { k = 0; while (a) { f(); } } @ { while (a) { k = 0; f(); } }",
        "java @ { while (a) { f(); g(); } } @ { while (a) { f(); } g(); }",
        "py @ k = 0/while a:/  f() @ while a:/  k = 0/  f()",
        "py @ a = f(zip(*a[::-1])) @ a = f(zip(*a))[::-1]",
        "py @ a = rest + [0] * k @ a = [0] * k + rest",
        "py @ a = [[0] * 4] * 6 @ a = [[0] * 4 for _ in range(6)]",
        "py @ for r in range(m): f(r) @ for r in range(1, m): f(r)",
        "cpp @ { top = h(c); } @ { top = max(top, h(c)); }",
        "py @ for r in rows: f(r) @ for r in reversed(rows): f(r)",
        "py @ if a: f() @ while a: f()",
        "py @ if a:/  f()/g() @ if a:/  f()/  g()",
        "py @ if a:/  f()/  g() @ if a:/  f()/g()",
        "py @ x = b[r] # r + 1 @ x = b[r + 1] # r + 1"
      })
  void theUsualSlipsHaveTheirEdits(String kind, String wrong, String right) {
    Code code = new Code(wrong.replace('/', '\n'), kind, line -> null);
    Statement program = Statement.of(code);
    assertTrue(
        Edits.in(code, program)
            .map(edit -> Edit.apply(code, List.of(edit), 0, code.text.length()))
            .anyMatch(right.replace('/', '\n')::equals));
  }

  /** The reading is rough, so it must bear whatever a compiler would not have let through too. */
  @Test
  void anyBeginningOfAProgramCanBeRead() throws IOException {
    for (String name : List.of("friends.cpp", "friends.js", "friends.py")) {
      String text = Files.readString(Path.of("../notebook/src/test/resources/solutions", name));
      for (int end = 0; end < text.length(); end += 13) {
        Code code = new Code(text.substring(0, end), name.replaceFirst(".*\\.", ""), line -> null);
        Statement program = Statement.of(code);
        Switchboard board = new Switchboard(code, program);
        List<List<Edit>> versions =
            Edits.in(code, program).map(List::of).filter(board::takes).toList();
        assertTrue(board.wire(versions).text().length() > end);
      }
    }
  }
}
