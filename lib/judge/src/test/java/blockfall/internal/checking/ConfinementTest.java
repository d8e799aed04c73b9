package blockfall.internal.checking;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.internal.report.Report;
import blockfall.internal.run.Source;
import blockfall.internal.search.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program does one more thing, and then prints the answer to the first sample of 20061. */
@Tag("processes")
@EnabledOnOs(OS.LINUX)
class ConfinementTest {
  private static final SolutionCheck OWN = new SolutionCheck(1, 1, null, false, true);
  private static final SolutionCheck HOMEWORK = new SolutionCheck(1, 1, null, true, true);

  @TempDir Path folder;

  private static Report check(SolutionCheck settings, String python) {
    return settings.source("20061", () -> Source.named("a.py", python + "\nprint(0)\nprint(2)"));
  }

  private static Report is(Outcome outcome, Report report) {
    assertEquals(outcome, report.outcome, report::toString);
    return report;
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"open(%s, 'w')", "import os; os.remove(%s)"})
  void filesOutsideItsFolderAreSafe(String harm) throws IOException {
    Path marks = write("marks", "kept");
    assertContains(
        is(Outcome.CRASH, check(HOMEWORK, harm.formatted("'" + marks + "'"))), "PermissionError");
    assertEquals("kept", Files.readString(marks));
  }

  @Test
  void onesOwnProgramMayReadAnywhereAndHasAHome() throws IOException {
    Path notes = write("notes", "kept");
    String program =
        """
        import os
        open('%1$s').read()
        open(os.path.expanduser('~/out'), 'w')
        try: open('%1$s', 'w')
        except PermissionError: pass
        """
            .formatted(notes);
    is(Outcome.PASSED, check(OWN, program));
    assertEquals("kept", Files.readString(notes));
  }

  @Test
  void homeworkReadsNobodysFilesAndCallsNobody() throws IOException {
    is(Outcome.CRASH, check(HOMEWORK, "open('" + write("other", "") + "')"));
    try (ServerSocket server = new ServerSocket(0, 9, InetAddress.getLoopbackAddress())) {
      String call = "import socket; socket.create_connection(('127.0.0.1', %d))";
      is(Outcome.PASSED, check(OWN, call.formatted(server.getLocalPort())));
      is(Outcome.CRASH, check(HOMEWORK, call.formatted(server.getLocalPort())));
    }
  }

  @Test
  void theCompilerIsConfinedToo() throws IOException {
    Path answer = write("answer.h", "#include <stdio.h>\nint main() { puts(\"0\\n2\"); }");
    String copy = "#include \"" + answer + "\"\n";
    assertContains(HOMEWORK.source("20061", () -> Source.named("a.c", copy)), "Permission denied");
  }

  @Test
  void childrenShareTheMemoryLimit() {
    String twoOf300 =
        """
        import os, time
        os.fork()
        held = b'x' * 300_000_000
        time.sleep(60)
        """;
    assertContains(is(Outcome.CRASH, check(HOMEWORK, twoOf300)), "512 MB");
  }

  @Test
  void aFolderIsOneProgram() throws IOException {
    write("java/src/module-info.java", "module homework {}");
    write(
        "java/src/a/Game.java",
        "package a; public class Game { public static void main(String[] x) { Board.show(); } }");
    write(
        "java/src/a/Board.java",
        "package a; class Board { static void show() { System.out.println(\"0\\n2\"); } }");
    write("python/play.py", "import board\nboard.show()");
    write("python/board.py", "def show(): print('0\\n2')");
    write("c/src/main.c", "#include \"board.h\"\nint main() { show(); }");
    write("c/include/board.h", "void show(void);");
    write("c/src/board.c", "#include <stdio.h>\nvoid show(void) { puts(\"0\\n2\"); }");
    for (String name : new String[] {"java", "python", "c"}) {
      is(Outcome.PASSED, HOMEWORK.source("20061", () -> Source.read(folder + "/" + name)));
    }
    write("python/other.py", "print(1)");
    assertContains(
        is(Outcome.NOT_RUN, HOMEWORK.source("20061", () -> Source.read(folder + "/python"))),
        "other.py and play.py");
  }
}
