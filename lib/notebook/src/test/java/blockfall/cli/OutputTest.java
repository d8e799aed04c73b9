package blockfall.cli;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing is lost or garbled on the way out. */
class OutputTest {
  private static final String SIMULATE = "simulate 20061 --games 2 --seed 1";

  @TempDir Path folder;
  private final StringWriter said = new StringWriter();

  private int run(String line, Object last) {
    return Main.run(
        new PrintWriter(said),
        new PrintWriter(said),
        Stream.concat(Stream.of(line.split(" ")), Stream.of(last.toString()))
            .toArray(String[]::new));
  }

  private static ProcessBuilder process(String line) {
    List<String> words =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dstderr.encoding=EUC-KR",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    words.addAll(List.of(line.split(" ")));
    return new ProcessBuilder(words);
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
    assertEquals(2, run(SIMULATE + " --csv", file));
    assertEquals(2, run("check 20061 src/test/resources/solutions/friends.py --save", file));
    assertEquals(
        2, said.toString().lines().filter(line -> line.contains("is left as it is")).count());
    assertEquals(text, Files.readString(file));
  }

  @Test
  void anEarlierTableIsReplacedWhateverItsName() throws IOException {
    Path file = folder.resolve("results");
    assertEquals(0, run(SIMULATE + " --csv", file));
    assertEquals(0, run("simulate 20061 --games 5 --seed 1 --csv", file));
    assertEquals(6, Files.readAllLines(file).size());
  }

  @Test
  void anEscapeInANameDoesNotReachTheTerminal() {
    assertEquals(2, run("check 20061", "a\033[2Jb.py"));
    assertContains(said, "b.py");
    assertFalse(said.toString().contains("\033"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aLogIsAddedToAndAFullDiskIsNoSuccess() throws Exception {
    Path log = Files.writeString(folder.resolve("log.txt"), "earlier\n");
    assertEquals(
        0,
        process(SIMULATE + " --csv /dev/stdout")
            .redirectOutput(Redirect.appendTo(log.toFile()))
            .start()
            .waitFor());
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
}
