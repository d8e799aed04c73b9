package blockfall.grid;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static blockfall.Fixtures.grid;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
  @Test
  void readsAndPrintsAsItLooks() {
    Grid grid = Grid.parse("\n ^ . . A\n v < > #\n\n");
    assertEquals("^..A\nv<>#", grid.toString());
    assertEquals(List.of(2, 4, 6), List.of(grid.rows(), grid.columns(), grid.tiles()));
    assertArrayEquals(new int[][] {{1, 0, 0, 1}, {1, 1, 1, 1}}, grid.toInts());
  }

  @Test
  void eitherHalfFindsItsDomino() {
    Grid grid = grid("^..A v<>#");
    assertEquals(List.of(new Cell(0, 0), new Cell(1, 0)), grid.piece(0, 0));
    assertEquals(grid.piece(0, 0), grid.piece(1, 0));
    assertEquals(List.of(new Cell(1, 1), new Cell(1, 2)), grid.piece(1, 2));
    assertEquals(grid.piece(1, 2), grid.piece(1, 1));
    assertEquals(List.of(), grid.piece(0, 1));
  }

  @Test
  void aCutDominoLeavesASingleTile() {
    assertEquals(grid("#.. ..#"), grid("^.. v<>").without(List.of(new Cell(1, 0), new Cell(1, 1))));
    assertEquals(grid("# A B #"), grid("^ v ^ v").with(grid("A B"), 1, 0));
    assertEquals(grid(".. .. #."), grid("^. v. ..").shifted(2));
    assertEquals(grid("#.. ###"), grid("^.. v<>").unjoined());
  }

  @Test
  void transposingTurnsDominoes() {
    assertEquals(grid("<> .^ .v"), grid("^.. v<>").transposed());
  }

  @Test
  void arraysAreCopies() {
    char[][] chars = {{'A'}};
    Grid grid = Grid.of(chars);
    chars[0][0] = 'B';
    grid.toChars()[0][0] = 'C';
    assertEquals('A', grid.at(0, 0));
  }

  @Test
  void equalMeansTheSameShapeAndTiles() {
    assertNotEquals(grid("AB"), grid("A B"));
    assertNotEquals(grid("AB"), grid("BA"));
    assertEquals(grid("AB").hashCode(), grid("AB").hashCode());
  }

  @Test
  void badTextIsRefusedWithItsPlace() {
    assertRefused(() -> grid("AB ABC"), "Row 1", "ABC", "row 0 has 2");
    assertRefused(() -> grid(".. .<"), "row 1, column 1", "half a domino");
    assertRefused(() -> Grid.parse(" "), "rows", "0");
    assertContains(
        assertThrows(IndexOutOfBoundsException.class, () -> grid("AB CD EF").at(0, 2)).getMessage(),
        "column 2",
        "rows 0 to 2",
        "columns 0 to 1");
  }

  @ParameterizedTest
  @CsvSource({
    "LINES,  .... ...^ <>.v #.#.",
    "PIECES, .... .... <>.^ #.#v",
    "TILES,  .... .... #..^ ###v"
  })
  void gravitiesDifferInWhatHoldsTogether(Gravity gravity, String after) {
    assertEquals(grid(after), gravity.apply(grid("...^ <>.v .... #.#.")));
  }

  @Test
  void onlyTilesThatFallAreListed() {
    assertEquals(
        List.of(new Move(new Cell(0, 1), new Cell(1, 1))), Gravity.LINES.moves(grid(".A .. B.")));
    assertEquals(grid("... .<> <>."), Gravity.PIECES.apply(grid(".<> <>. ...")));
  }
}
