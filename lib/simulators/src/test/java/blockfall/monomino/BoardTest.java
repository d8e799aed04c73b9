package blockfall.monomino;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Move;
import blockfall.grid.Step;
import blockfall.input.Input;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
  private static Board board(String rows) {
    return Board.parse(rows.replace(' ', '\n'));
  }

  @ParameterizedTest
  @CsvSource({
    "1 0 2, .... .... ..#. .<>. .#.. <>..", // not into the hole below
    "1 3 3, .... .... .... .<>. .#.. <>.#",
    "2 0 2, .... .... ..<> .<>. .#.. <>..", // held by its left half
    "2 0 0, .... .... <>.. .<>. .#.. <>..", // held by its right half
    "3 2 1, .... .^.. .v.. .<>. .#.. <>.."
  })
  void move(String block, String after) {
    assertEquals(
        board(after), board(".... .... .... .<>. .#.. <>..").move(Input.blocks(block).get(0)));
  }

  @Test
  void deleteEmptiesEveryFullLineAndGravityKeepsHoles() {
    Board board = board(".... .... ^... v<>^ <>#v .#..");
    assertEquals(List.of(3, 4), board.fullLines());
    assertEquals(board(".... .... #... .... .... .#.."), board.delete());
    assertEquals(board(".... .... .... .... #... .#.."), board.delete().gravity());
  }

  @Test
  void lightZoneDropsALineForEachLightLineInUse() {
    assertEquals(2, board(".... .... #... #... #... #...").turn(new Block(3, 0, 0)).droppedLines());
    assertEquals(
        board(".... .... <>.. #... #... #.#."), board(".... <>.. #... #... #.^. #.v.").lightZone());
    assertEquals(
        board(".... .... ^... v... #... <>.."), board("^... v... #... <>.. #... ###.").lightZone());
  }

  @Test
  void deleteComesBeforeTheLightZone() {
    Turn turn = board(".... .... #<>. #..# #..# <>.#").turn(new Block(3, 0, 3));
    assertEquals(
        List.of(1, 0, 8), List.of(turn.points(), turn.droppedLines(), turn.after().tiles()));
    assertContains(turn, "1 point, 0 lines dropped");
  }

  @Test
  void fallingPiecesClearAllFullLinesTogetherAndThenChain() {
    Board board = board(".... .... ..#. <>#. #<>. <>.#");
    assertEquals(2, board.turn(new Block(3, 0, 3)).points());
    assertEquals(3, board.withGravity(Gravity.PIECES).turn(new Block(3, 0, 3)).points());
  }

  @Test
  void otherSizes() {
    assertEquals(board(".. .. .. -- .."), Board.empty(2, 4, 3));
    assertEquals(
        1, board(".. .. #.").turn(new Block(2, 0, 0)).points()); // full inside the light zone
    assertEquals(Board.empty(3, 5, 3).transposed(), board("...|.. ...|.. ...|.."));
    assertEquals(
        Board.empty().withGravity(Gravity.TILES),
        board("..|...# ..|.... ..|.... ..|....").withGravity(Gravity.TILES).emptied());
  }

  @Test
  void onlyFallingPiecesNeedTheirJoints() {
    Board board = board("... ... <>.");
    assertEquals(board("... ... ##."), board.simplified());
    assertEquals(board.grid(), board.withGravity(Gravity.PIECES).simplified().grid());
  }

  @Test
  void boardsDifferByTheirRulesToo() {
    Board board = Board.empty();
    Stream.of(
            board.transposed(),
            board.withGravity(Gravity.PIECES),
            Board.empty(4, 6, 3),
            board.move(new Block(1, 0, 0)))
        .forEach(other -> assertNotEquals(board, other));
  }

  @Test
  void aLoneBoardsTraceStartsOutsideIt() {
    List<Step<Board>> steps = board("..|# ..|.").trace(Input.blocks("2 0 0 / 1 1 0")).steps();
    assertEquals(
        List.of(
            new Move(new Cell(0, -2), new Cell(0, 0)), new Move(new Cell(0, -1), new Cell(0, 1))),
        steps.get(0).moves());
    assertEquals("2 light columns in use: columns 1 and 2 are dropped", steps.get(1).caption());
    assertEquals(Set.of(new Cell(0, 1), new Cell(0, 2)), steps.get(1).cells());
    assertEquals(List.of(new Move(new Cell(0, 0), new Cell(0, 2))), steps.get(1).moves());
  }

  @Test
  void nonsenseIsRefused() {
    assertRefused(() -> new Block(4, 0, 0), "type from 1 to 3", "4");
    assertRefused(() -> new Block(1, -1, 0), "row -1");
    assertRefused(() -> Board.empty().move(new Block(3, 3, 0)), "3 3 0", "0 to 3");
    assertRefused(() -> Board.empty().move(new Block(2, 0, 3)), "leaves red");
    assertRefused(() -> board(".. #. #.").move(new Block(3, 0, 0)), "cannot enter");
    assertRefused(() -> Board.empty(1, 6, 2), "width");
    assertRefused(() -> Board.empty(4, 2, 2), "depth", "from 3");
    assertRefused(() -> Board.empty(4, 6, 1), "light zone");
    assertRefused(() -> board(".. .. .X"), "Row 2", "\".X\"");
    assertRefused(() -> board(".. .."), "depth");
    assertRefused(() -> board("..|. .|.."), "Row 1", "same place");
  }
}
