package blockfall.cli;

import static blockfall.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import blockfall.input.Samples;
import blockfall.monomino.Block;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private record Result(int code, String out, String err) {}

  @TempDir Path folder;

  private static Result run(String input, String line, Object... more) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    InputStream in = System.in;
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    try {
      String[] arguments =
          Stream.concat(Stream.of(line.split(" ")), Stream.of(more).map(String::valueOf))
              .toArray(String[]::new);
      return new Result(
          Main.run(new PrintWriter(out), new PrintWriter(err), arguments),
          out.toString(),
          err.toString());
    } finally {
      System.setIn(in);
    }
  }

  @Test
  void solvePrintsWhatTheJudgeExpects() throws IOException {
    String game = Samples.blocks(7).stream().map(Block::toString).collect(joining("\n"));
    assertEquals(new Result(0, "2\n15\n", ""), run(game, "solve 20061"));
    assertEquals(new Result(0, "3\n11\n", ""), run(game, "solve falling -"));
    assertEquals(
        new Result(0, "15\n", ""),
        run(
            "",
            "solve 17679",
            Files.writeString(folder.resolve("in"), Samples.friends(2).toString())));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "solve 20061 @ Line 1: the count says 2 blocks",
        "solve 1000 @ There is no problem \"1000\"",
        "solve 17679 missing.txt @ Cannot read missing.txt: there is no such file",
        "solve 17679 . @ Cannot read .",
        "simulate 20061 --games 0 --seed 1 @ number of games",
        "simulate 20061 --games many --seed 1 @ --games",
        "simulate 20061 --games 1 @ --seed",
        "simulate 20061 --games 1 --seed 1 --threads 0 @ threads",
        "simulate 20061 --games 1 --seed 1 --rows 3 @ --rows does not apply to 20061",
        "simulate 17679 --games 1 --seed 1 --kinds 27 @ 1 to 26",
        "simulate 17679 --games 1 --seed 1 --csv no/folder.csv @ Cannot write no",
        "check 20061 missing.py @ Cannot read missing.py",
        "check 20061 python3 a.py @ put -- before it",
        "check 20061 --save pom.xml pom.xml @ would overwrite the solution"
      })
  void nonsenseExitsTwoWithOneLine(String line, String message) {
    Result result = run("2\n1 1 1", line);
    assertEquals(
        List.of(2, "", 1L), List.of(result.code(), result.out(), result.err().lines().count()));
    assertContains(result.err(), message);
  }

  @Test
  void simulatePrintsMeansAndStreamsRows() throws IOException {
    Path csv = folder.resolve("rows.csv");
    Result result = run("", "simulate 20061 --games 4 --seed 1 --threads 3 --csv", csv);
    assertContains(result.out().replaceAll(" +", " "), "score 23.000 15.766 to 30.234");
    assertEquals(5, Files.readAllLines(csv).size());
    assertContains(
        run("", "simulate 17679 --games 1 --seed 1 --rows 2 --columns 3 --kinds 1").out(), "6.000");
  }

  @Test
  void checkExitsOneOnAFailureAndSavesIt() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("A.java"),
            "class A { public static void main(String[] a) { System.out.println(\"0\\n2\"); } }");
    Path saved = folder.resolve("failing.txt");
    assertEquals(0, run("", "check 20061 --cases 1 --save", saved, source).code());
    assertFalse(Files.exists(saved));
    assertEquals(1, run("", "check 20061 --save", saved, source).code());
    assertEquals("1\n2 0 0\n", Files.readString(saved));
  }
}
