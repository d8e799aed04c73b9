package blockfall.monomino;

import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import blockfall.Fixtures;
import blockfall.PlainArrays;
import blockfall.friends.Friends;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Move;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.input.Input;
import blockfall.input.Samples;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonominoTest {
  @Provide
  Arbitrary<List<Block>> games() {
    return Fixtures.games();
  }

  @ParameterizedTest
  @CsvSource({"1,0,2", "2,0,6", "3,1,10", "4,1,12", "5,1,16", "6,1,18", "7,2,15"})
  void officialSamples(int number, int score, int tiles) {
    Monomino end = Monomino.empty().play(Samples.blocks(number));
    assertEquals(List.of(score, tiles), List.of(end.score(), end.tiles()));
  }

  @Test
  void aTraceThatWouldFillTheMemoryIsRefused() {
    List<Block> blocks = Collections.nCopies(100_001, new Block(1, 0, 0));
    assertRefused(() -> Monomino.empty().trace(blocks), "0 to 100,000");
    assertRefused(() -> Board.empty(100, 100, 2).trace(blocks.subList(0, 2001)), "0 to 2,000");
  }

  @Test
  void theLastSampleWithFallingPieces() {
    Monomino end = Monomino.empty().withGravity(Gravity.PIECES).play(Samples.blocks(7));
    assertEquals(List.of(3, 11), List.of(end.score(), end.tiles()));
  }

  @Test
  void aTraceSaysWhatEachStepIsAbout() {
    Trace<Monomino> last = Monomino.empty().trace(Samples.blocks(7)).turns(8, 8);
    assertEquals(
        """
        Block 8 (3 1 2) stops in green rows 3 and 4 and blue column 1
        Green row 4 is full: +1
        4 green tiles move down
        1 light column in use: blue column 5 is dropped\
        """,
        last.toString());
    assertEquals(Monomino.empty().play(Samples.blocks(6)), last.start());
    assertEquals(new Move(new Cell(1, 2), new Cell(7, 2)), last.steps().get(0).moves().get(0));
    assertEquals(
        Set.of(new Cell(0, 9), new Cell(2, 9), new Cell(3, 9)), last.steps().get(3).cells());
    assertRefused(() -> last.turns(1, 8), "from 8 to 8");
    assertRefused(() -> Monomino.empty().trace(List.of()).turns(1, 1), "no turns");
  }

  @Test
  void bluesDeleteIsToldBeforeGreensLightZone() {
    Trace<Monomino> trace =
        Monomino.empty()
            .trace(Input.blocks("1 0 0 / 3 0 0 / 3 1 0 / 3 2 0 / 1 0 0 / 1 1 0 / 2 0 0"));
    assertEquals(
        List.of(Phase.MOVE, Phase.DELETE, Phase.GRAVITY, Phase.LIGHT_ZONE),
        trace.turns(7, 7).steps().stream().map(Step::phase).toList());
  }

  @Test
  void everyLongLoopStopsOnAnInterrupt() {
    List<Block> blocks = Samples.blocks(7);
    Friends friends = Samples.friends(1);
    for (Executable loop :
        List.<Executable>of(
            () -> Monomino.empty().play(blocks),
            () -> Monomino.empty().trace(blocks),
            () -> Board.empty().play(blocks),
            friends::play,
            friends::trace,
            () -> Input.blocks("1 1 1"))) {
      Thread.currentThread().interrupt();
      try {
        assertThrows(CancellationException.class, loop);
      } finally {
        Thread.interrupted();
      }
    }
  }

  @Test
  void aGameNeedsTwoBoardsThatFit() {
    assertRefused(() -> Monomino.parse("....\n....\n...."), "both boards");
    assertRefused(() -> Monomino.parse("..|.\n..|.\n...\n...\n..."), "Green is 3 wide");
    assertRefused(() -> Monomino.parse("..|..\n..|..\n..\n..\n..\n--\n.."), "light zone is 3 deep");
    assertEquals(Monomino.empty(2, 3, 2), Monomino.parse("..|.\n..|.\n..\n..\n.."));
    assertNotEquals(Monomino.empty(2, 3, 2), Monomino.parse("..|.\n..|.\n..\n..\n..\nscore 1"));
  }

  @Property(seed = "1")
  void agreesWithPlainArrays(@ForAll("games") List<Block> blocks) {
    Monomino end = Monomino.empty().play(blocks);
    int[][] rows =
        blocks.stream().map(b -> new int[] {b.type(), b.row(), b.column()}).toArray(int[][]::new);
    assertArrayEquals(PlainArrays.monomino(rows), new int[] {end.score(), end.tiles()});
  }

  @Property(seed = "1")
  void thePhasesInOrderAreATurn(@ForAll("games") List<Block> blocks) {
    Monomino game = Monomino.empty();
    for (Block block : blocks) {
      game = game.move(block).delete().gravity().lightZone();
    }
    assertEquals(Monomino.empty().play(blocks), game);
  }

  @Property(seed = "1")
  void tilesAreConserved(@ForAll("games") List<Block> blocks, @ForAll Gravity gravity) {
    Board board = Board.empty().withGravity(gravity);
    for (Block block : blocks) {
      Turn turn = board.turn(block);
      assertEquals(
          board.tiles() + block.cells().size(),
          turn.after().tiles() + 4 * turn.points() + turn.droppedTiles());
      board = turn.after();
      assertEquals(0, board.lightLines() + board.fullLines().size());
    }
  }

  @Property(seed = "1")
  void blueIsGreenTransposed(@ForAll("games") List<Block> blocks, @ForAll Gravity gravity) {
    Monomino start = Monomino.empty().withGravity(gravity);
    Board mirrored = start.green().play(blocks.stream().map(Block::transposed).toList());
    assertEquals(mirrored.grid().transposed(), start.play(blocks).blue().grid());
  }

  @Property(seed = "1")
  void printThenParse(
      @ForAll("games") List<Block> blocks, @ForAll @IntRange(min = 2, max = 4) int light) {
    Monomino game = Monomino.empty(4 + light % 2, 7, light).play(blocks);
    assertEquals(game, Monomino.parse(game.toString()));
    assertEquals(game.blue(), Board.parse(game.blue().toString()));
  }

  @Property(seed = "1", tries = 60)
  void eachStepsCellsAndMovesAccountForItsChange(
      @ForAll("games") List<Block> blocks, @ForAll Gravity gravity) {
    Monomino start = Monomino.empty().withGravity(gravity);
    Monomino game = start;
    for (Step<Monomino> step : start.trace(blocks).steps()) {
      assertEquals(game, step.before());
      assertEquals(game.score() + step.points(), step.score());
      assertEquals(step.after().score(), step.score());
      if (step.phase() == Phase.MOVE) {
        assertEquals(game.grid(), step.after().grid().without(step.cells()));
      } else {
        assertEquals(step.after().grid(), game.grid().without(step.cells()).moved(step.moves()));
      }
      game = step.after();
    }
    assertEquals(start.play(blocks), game);
  }

  @Test
  void aGameIsAGreenBoardAndThenABlueOne() {
    Board green = Board.empty();
    assertEquals(Monomino.empty(), new Monomino(green, green.transposed(), 0));
    assertThrows(IllegalArgumentException.class, () -> new Monomino(green.transposed(), green, 0));
  }
}
