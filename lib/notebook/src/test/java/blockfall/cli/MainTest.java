package blockfall.cli;

import static blockfall.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import blockfall.input.Samples;
import blockfall.monomino.Block;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private static final String SIMULATE = "simulate 20061 --games 2 --seed 1";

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
        "check 20061 a\033[2Jb.py @ a\\u001B[2Jb.py",
        "simulate 1000 --games 1 --seed 1 @ 1000",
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
    Path csv = folder.resolve("results"); // an earlier table is replaced whatever its name
    Result result = run("", "simulate 20061 --games 4 --seed 1 --threads 3 --csv", csv);
    assertContains(result.out().replaceAll(" +", " "), "score 23.000 15.766 to 30.234");
    assertEquals(5, Files.readAllLines(csv).size());
    assertEquals(0, run("", SIMULATE + " --csv", csv).code());
    assertEquals(3, Files.readAllLines(csv).size());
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

  @ParameterizedTest
  @CsvSource({
    "mine.py, x = 1",
    "solution, print(1)",
    "answer.txt, #include <stdio.h>",
    "Main.java, game;",
    "grades.csv, 'student,passed'",
    "mine.csv, 'game,score,my note'"
  })
  void noOutputOptionReplacesASource(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    String check = "check 20061 src/test/resources/solutions/friends.py --save";
    for (String line : List.of(SIMULATE + " --csv", check)) {
      assertContains(run("", line, file), "code=2", "is left as it is");
    }
    assertEquals(text, Files.readString(file));
  }

  @Test
  void aSolutionThatLooksLikeAnInputIsNotReplacedByOne() throws IOException {
    Path file = Files.writeString(folder.resolve("begun.py"), "# TODO\n");
    assertContains(run("", "check 20061 --save", file, file), "would overwrite the solution");
    assertEquals("# TODO\n", Files.readString(file));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aLogIsAddedToAndAFullDiskIsNoSuccess() throws Exception {
    Path log = Files.writeString(folder.resolve("log.txt"), "earlier\n");
    ProcessBuilder rows = process(SIMULATE + " --csv /dev/stdout");
    assertEquals(0, rows.redirectOutput(Redirect.appendTo(log.toFile())).start().waitFor());
    assertContains(Files.readString(log), "earlier\ngame,");
    assertEquals(2, process(SIMULATE).redirectOutput(new File("/dev/full")).start().waitFor());
  }

  @Test
  void koreanIsReadAndWrittenInCodePage949() throws Exception {
    Charset korean = Charset.forName("MS949");
    Path input = Files.writeString(folder.resolve("in"), "2\n1 1 1\n1 하나 1\n", korean);
    Process process = process("solve 20061").redirectInput(input.toFile()).start();
    assertContains(new String(process.getErrorStream().readAllBytes(), korean), "하나");
    assertEquals(2, process.waitFor());
  }

  private static ProcessBuilder process(String line) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = System.getProperty("java.class.path");
    ProcessBuilder main =
        new ProcessBuilder(java, "-Dstderr.encoding=EUC-KR", "-cp", path, Main.class.getName());
    main.command().addAll(List.of(line.split(" ")));
    return main;
  }
}
