package blockfall.internal.locate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.input.Input;
import blockfall.internal.problems.Judge;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.internal.record.SourceLine;
import blockfall.internal.run.Form;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Recorded;
import blockfall.internal.run.Sandbox;
import blockfall.internal.run.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whatever is said of a program's boards must be true. */
@Tag("processes")
class LocatorTest {
  /** Blue is kept transposed, and both boards have their wall first. */
  private static final String STACKS =
      """
      public class Main {
        static void lower(boolean[][] stack, int gone) {
          for (int level = gone; level < 5; level++)
            stack[level] = stack[level + 1].clone();
          stack[5] = new boolean[4];
        }
        static void put(boolean[][] stack, int lane, int tall) {
          int level = 4;
          while (level > 0 && !stack[level - 1][lane]) level--;
          stack[level][lane] = stack[level + tall - 1][lane] = true;
          while (stack[3][lane])
            lower(stack, 0);
        }
        public static void main(String[] args) throws Exception {
          Thread deep = new Thread(null, Main::play, "deep", 1 << 24);
          deep.start();
        }
        static void play() {
          java.util.Scanner in = new java.util.Scanner(System.in);
          boolean[][] down = new boolean[6][4], right = new boolean[6][4];
          for (int n = in.nextInt(); n > 0; n--) {
            int t = in.nextInt(), x = in.nextInt(), y = in.nextInt();
            put(down, y, t == 3 ? 2 : 1);
            for (int k = 0; k < (t == 3 ? 2 : 1); k++) put(right, x + k, 1);
          }
        }
      }
      """;

  private static final String SINKING =
      """
      import threading
      class Tray:
          __slots__ = ("all_tiles",)
      def sink(tiles):
          for r in range(len(tiles) - 1):
              for c, tile in enumerate(tiles[r]):
                  if tile and not tiles[r + 1][c]:
                      tiles[r + 1][c], tiles[r][c] = tile, ""
      def play(m, n, board):
          tray = Tray()
          tray.all_tiles = [list(row) for row in board]
          again = True
          while again:
              square = lambda r, c: {(r + i // 2, c + i % 2) for i in range(4)}
              same = lambda cells: len({tray.all_tiles[r][c] or (r, c) for r, c in cells}) == 1
              found = [square(r, c) for r in range(m - 1) for c in range(n - 1) if same(square(r, c))]
              again = bool(found)
              for r, c in set().union(*found):
                  tray.all_tiles[r][c] = ""
              for _ in range(PASSES):
                  sink(tray.all_tiles)
      def solution(m, n, board):
          threading.Thread(target=play, args=(m, n, board)).start()
          return 0
      """;

  private static final MonominoJudge GAMES = new MonominoJudge(Gravity.LINES, 100);

  private static <I> Optional<Finding> locate(Judge<I> judge, String source, I input) {
    try (ProcessRunner processes = new ProcessRunner(Sandbox.Level.WRITING)) {
      Program program =
          Program.build(
              Source.of(source), judge.takesFunction() ? Form.FUNCTION : Form.PROGRAM, processes);
      return Locator.locate(
          input,
          judge.plain(input, List.of()),
          one -> judge.play(one).boards(),
          one -> program.record(judge.text(one)).map(Recorded::recording));
    }
  }

  private static Finding.Parting parting(Optional<Finding> finding, int turn, Integer... lines) {
    Finding.Parting parting = assertInstanceOf(Finding.Parting.class, finding.orElseThrow());
    assertEquals(turn, parting.turn());
    assertEquals(List.of(lines), parting.write().stream().map(SourceLine::number).toList());
    return parting;
  }

  private static Optional<Finding> sinking(String passes, String board) {
    return locate(new FriendsJudge(30), SINKING.replace("PASSES", passes), Grid.parse(board));
  }

  @Test
  void aWriteComesWithItsLoopsAndItsCalls() {
    Finding.Parting parting =
        parting(locate(GAMES, STACKS, Input.blocks("3 0 1 / 3 0 1")), 2, 21, 23, 11, 12, 3, 4);
    assertEquals("green", parting.game().board());
  }

  /** The second round finishes the fall, so the right board does come up, but too late. */
  @Test
  void aFallThatEndsInTheNextRoundIsWrongInItsOwn() {
    Finding.Parting parting = parting(sinking("1", "BC\nDE\nAA\nAA"), 1, 23, 13, 20, 21, 5, 6, 8);
    assertEquals("4 tiles fall", parting.next().orElseThrow().caption());
  }

  @Test
  void aCellThatNothingWritesIsSaidToBeSo() {
    parting(sinking("0", "BC\nAA\nAA"), 1);
  }

  @Test
  void rightBoardsAreSaidToAgree() {
    assertInstanceOf(Finding.Agree.class, sinking("m", "BB\nAA\nAA\nBB").orElseThrow());
  }

  @Test
  void bitMasksAreNotTakenForBoards() throws IOException {
    String masks =
        Files.readString(Path.of("../notebook/src/test/resources/solutions/monomino.py"));
    assertEquals(Optional.empty(), locate(GAMES, masks, Input.blocks("1 0 0")));
  }

  /** Read one row off, these boards would seem right. */
  @Test
  void boardsThatAreWrongOnThePlainestInputAreNotUsed() {
    assertEquals(
        Optional.empty(),
        locate(GAMES, STACKS.replace("level > 0", "level > 1"), Input.blocks("1 0 0")));
  }
}
