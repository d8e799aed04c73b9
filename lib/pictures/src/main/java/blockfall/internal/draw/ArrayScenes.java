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
  private static final int MOST_CELLS_A_SIDE = 50;

  private ArrayScenes() {}

  /** Draws a grid, whose form as plain text is given. */
  public static Scene ofGrid(Grid grid, Supplier<String> text) {
    return blank(grid.rows(), grid.columns(), Color.PLAIN, text).withPieces(grid);
  }

  /** Draws an array that {@link LabelledArray} takes. */
  public static Scene ofArray(Object array, Look look) {
    LabelledArray labels = LabelledArray.of(array, look);
    int rows = labels.rows().size();
    Color color =
        labels.letters() || look.plain()
            ? Color.PLAIN
            : color(rows, labels.columns(), array instanceof int[][]);
    Scene scene =
        blank(
            rows,
            labels.columns(),
            color,
            () -> LabelledArray.hasRows(array) ? labels.toString() : TextLayout.value(array));
    scene.rainbow = look.rainbow();
    Area area = scene.areas.get(0);
    for (int row = 0; row < area.rows(); row++) {
      List<String> line = labels.rows().get(row);
      for (int column = 0; column < area.columns(); column++) {
        Cell cell = new Cell(row, column);
        String label = column < line.size() ? line.get(column) : "";
        if (column >= line.size()) {
          scene.absent.add(cell);
        } else if (!label.isEmpty()) {
          scene.pieces.add(
              new Piece(
                  cell, cell, label.equals(LabelledArray.TILE) && !labels.letters() ? "" : label));
        }
      }
    }
    if (labels.columns() == 0) {
      scene.note = "No cells";
    } else if (labels.rows().stream().anyMatch(row -> row.size() < labels.columns())) {
      scene.note = "A row is short";
    }
    return scene;
  }

  /** Returns the colour of the course's board of that shape. */
  public static Color color(int rows, int columns, boolean numbers) {
    return switch (rows + "x" + columns) {
      case "6x4" -> Color.GREEN;
      case "4x6" -> Color.BLUE;
      case "4x4" -> numbers ? Color.RED : Color.PLAIN;
      default -> Color.PLAIN;
    };
  }

  private static Scene blank(int rows, int columns, Color color, Supplier<String> text) {
    boolean cropped = Math.max(rows, columns) > MOST_CELLS_A_SIDE;
    Scene scene =
        new Scene(
            "A board",
            cropped
                ? Words.format("(%,d rows of %,d: toString() has them all)", rows, columns)
                : text.get());
    scene.note = cropped ? Words.format("The top left of %,d × %,d.", rows, columns) : "";
    return scene.withArea(
        new Area(
            color,
            0,
            0,
            Math.min(rows, MOST_CELLS_A_SIDE),
            Math.min(columns, MOST_CELLS_A_SIDE),
            2));
  }
}
