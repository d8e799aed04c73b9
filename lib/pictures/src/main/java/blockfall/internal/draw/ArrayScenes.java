package blockfall.internal.draw;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.internal.Words;
import blockfall.internal.draw.Scene.Area;
import blockfall.internal.draw.Scene.Color;
import blockfall.internal.draw.Scene.Piece;
import java.util.List;
import java.util.function.Supplier;

/** Scenes of grids and of anyone's arrays. Of a very large one, the top left is drawn. */
public final class ArrayScenes {
  private static final int MOST_A_SIDE = 50;

  private ArrayScenes() {}

  /** Draws a grid, whose form as plain text is given. */
  public static Scene ofGrid(Grid grid, Supplier<String> text) {
    return floor(grid.rows(), grid.columns(), true, false, Look.PLAIN, text).withPieces(grid);
  }

  /** Draws an array that {@link LabelledArray} takes. */
  public static Scene ofArray(Object array, Look look) {
    LabelledArray labels = LabelledArray.of(array, look);
    List<List<String>> rows = labels.rows();
    int columns = labels.columns();
    Supplier<String> text =
        () -> LabelledArray.hasRows(array) ? labels.toString() : TextLayout.value(array);
    Scene scene =
        floor(rows.size(), columns, labels.letters(), array instanceof int[][], look, text);
    for (int row = 0; row < Math.min(rows.size(), MOST_A_SIDE); row++) {
      for (int column = 0; column < Math.min(columns, MOST_A_SIDE); column++) {
        Cell cell = new Cell(row, column);
        if (column >= rows.get(row).size()) {
          scene.absent.add(cell);
        } else if (!rows.get(row).get(column).isEmpty()) {
          scene.pieces.add(Piece.labelled(cell, rows.get(row).get(column), labels.letters()));
        }
      }
    }
    if (columns == 0) {
      return scene.withNote("No cells");
    }
    boolean ragged = rows.stream().anyMatch(row -> row.size() < columns);
    return ragged ? scene.withNote("A row is short") : scene;
  }

  /** Draws an array without its tiles, in the colour of the course's board of that shape. */
  public static Scene floor(
      int rows, int columns, boolean letters, boolean numbers, Look look, Supplier<String> text) {
    Color color =
        switch (letters || look.plain() ? "" : rows + "x" + columns) {
          case "6x4" -> Color.GREEN;
          case "4x6" -> Color.BLUE;
          case "4x4" -> numbers ? Color.RED : Color.PLAIN;
          default -> Color.PLAIN;
        };
    boolean whole = Math.max(rows, columns) <= MOST_A_SIDE;
    String summary = Words.format("(%,d rows of %,d: toString() has them all)", rows, columns);
    Scene scene = new Scene("A board", whole ? text.get() : summary);
    scene.note = whole ? "" : Words.format("The top left of %,d × %,d.", rows, columns);
    scene.rainbow = look.rainbow();
    return scene.withArea(
        new Area(color, 0, 0, Math.min(rows, MOST_A_SIDE), Math.min(columns, MOST_A_SIDE), 2));
  }
}
