package blockfall.check;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.internal.search.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A few of the planted faults, one for each way of naming a line. {@link PlantedFaults} runs all.
 */
@Tag("processes")
class LocatorTest {
  @TempDir Path folder;

  private static PlantedFaults.Fault fault(String what) throws IOException {
    List<PlantedFaults.Fault> all = new ArrayList<>();
    for (String set : List.of("a", "b", "c", "d")) {
      all.addAll(PlantedFaults.in(Path.of("src/test/resources/planted", set)));
    }
    return all.stream().filter(fault -> fault.what().equals(what)).findFirst().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "last column alone decides the landing level",
        "at most one line dropped",
        "top row not scanned",
        "lines on the wrong side shift",
        "line at the wall not checked", // a later method takes the board apart and puts it back
        "the outer light line is lost in the copy",
        "column used for blue",
        "tiles in the wall row are not seen",
        "upper right tile not marked",
        "nothing falls into the bottom row", // a flat list
        "surviving tiles reversed",
        "letter A doubles as the empty mark",
        "last column never falls",
        "board turned instead of transposed",
        "gravity before delete"
      })
  void theFirstLineNamedIsInTheFaultyMethod(String what) throws IOException {
    PlantedFaults.Fault fault = fault(what);
    Verdict verdict = fault.check(folder);
    assertEquals(Optional.of(fault.method()), PlantedFaults.blamed(verdict), verdict::toString);
    assertContains(verdict, fault.file().getFileName() + ":", "Before", "By the rules", "Yours");
  }

  @Test
  void listsBuiltTopFirstAreDrawnWithTheirTilesFallenUpward() throws IOException {
    Verdict verdict = fault("columns built top first so tiles fall up").check(folder);
    assertEquals(Optional.of("build"), PlantedFaults.blamed(verdict), verdict::toString);
    assertContains(verdict, "at gravity", "Your tiles fall upward");
  }

  @Test
  void aSharedRowIsTracedToTheLineThatSharedIt() {
    String source =
        """
        def remove(board, gone):
            for row in range(gone, 0, -1):
                board[row] = board[row - 1]

        def play(board, kind, left):
            right, row = left + (kind == 2), 1
            while row < 5 and board[row + 1][left] + board[row + 1][right] == 0:
                row += 1
            board[row][left] = board[row][right] = board[row - (kind == 3)][left] = 1
            points = 0
            for row in range(2, 6):
                if all(board[row]):
                    remove(board, row)
                    points += 1
            for _ in range(any(board[0]) + any(board[1])):
                remove(board, 5)
            return points

        green, blue = [[0] * 4 for _ in range(6)], [[0] * 4 for _ in range(6)]
        score = 0
        for _ in range(int(input())):
            t, x, y = map(int, input().split())
            score += play(green, t, y) + play(blue, [0, 1, 3, 2][t], x)
        print(score)
        print(sum(map(sum, green + blue)))
        """;
    Verdict verdict = Check.of("20061").source(source);
    assertEquals(Optional.of("remove"), PlantedFaults.blamed(verdict), verdict::toString);
    assertContains(verdict, "the very same array", "board[row] = board[row - 1]");
  }

  @Test
  void aFaultInTheCountingNamesNoLine() throws IOException {
    Verdict verdict = fault("two lines score one point").check(folder);
    assertEquals(Optional.empty(), PlantedFaults.blamed(verdict), verdict::toString);
    assertContains(verdict, "Your boards are right");
  }

  @Test
  void bitMasksAreNotTakenForBoards() throws IOException {
    String source = Files.readString(Path.of("src/test/resources/solutions/monomino.py"));
    Verdict verdict = Check.of("20061").source(source.replace("lines[-4:]", "lines[-3:]"));
    assertEquals(Outcome.WRONG_ANSWER, verdict.status());
    assertEquals(Optional.empty(), PlantedFaults.blamed(verdict), verdict::toString);
  }
}
