package blockfall.internal.draw;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.draw.Scene.Area;
import blockfall.internal.draw.Scene.Color;
import blockfall.internal.draw.Shot.Sprite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An array's floor, with room round it, and the sprites that stand on it while code runs. A circle
 * means read, a square ring means written, and a triangle is a variable that indexes it.
 */
public final class Stage {
  private static final String READ = "#00b7ff";
  private static final String POINTER = "#a3261e";
  private static final String SHARED = "#7b1fa2";
  private static final int TITLE = 24;
  private static final int LEVEL = 20;
  private static final double LETTER = 10;

  private final int rows;
  private final int columns;
  private final int size;
  private final int inset;
  private final int gap; // between the rows and their pointers
  private final int width;
  private final Painter painter;
  private final String backdrop;
  private final String ring;
  private final String circle;
  private final Map<String, String> tiles = new HashMap<>();

  /**
   * Lays out a floor.
   *
   * @param name the longest title that it will have
   * @param side the longest text that will stand to its right
   * @param below the names that will point at its columns
   * @param overruns whether a cell past the end of a row will be drawn
   */
  public Stage(
      int rows,
      int columns,
      Color color,
      Look look,
      String name,
      String side,
      List<String> below,
      boolean overruns) {
    this.rows = rows;
    this.columns = columns;
    size =
        Math.max(16, Math.min(44, Math.min(252 / Math.max(1, rows), 440 / Math.max(1, columns))))
            / 2
            * 2;
    inset = Math.max(0, size + 2 - Painter.MARGIN);
    Scene floor = new Scene("", "").withArea(new Area(color, 0, 0, rows, columns, 2));
    floor.rainbow = look.rainbow();
    painter = new Painter(floor, 1, size);
    gap = overruns ? size + 4 : 20;
    int overhang = below.stream().mapToInt(label -> room(label) + size / 2 + 16).max().orElse(0);
    int right =
        Math.max(size + 4, Math.max(side.isEmpty() ? 0 : gap + room(side) + 22, overhang - size));
    width = Math.max(x(columns) + right, room(name) + 20);
    int height = y(rows) + Math.max(size + 4, 14 + LEVEL * below.size());
    ring = painter.inCorner(cell -> painter.ring(cell, cell));
    circle = circle(size);
    backdrop =
        Painter.head(width, height)
            + new Sprite(String.join("", painter.parts()), inset, TITLE + inset).placed();
  }

  /** Returns a picture of this floor with sprites on it. */
  public Shot.Panel panel(int key, List<List<Sprite>> tiles, List<Sprite> marks, String alt) {
    return new Shot.Panel(key, width, backdrop, tiles, marks, alt);
  }

  /** Returns the name above the floor. */
  public Sprite title(String name) {
    return new Sprite(words(name, "#1a1a1a", 19), 8, 15);
  }

  /** Returns a tile, as a picture of the course would have it. */
  public Sprite tile(Cell cell, String label) {
    return on(
        cell,
        tiles.computeIfAbsent(
            label,
            unused -> painter.inCorner(at -> painter.piece(new Scene.Piece(at, at, label)))));
  }

  /** Takes the floor away under a cell that the array does not have at this step. */
  public Sprite hole(Cell cell) {
    return on(cell, painter.inCorner(painter::hole));
  }

  /** Marks a cell as just written. */
  public Sprite written(Cell cell) {
    return on(cell, ring);
  }

  /** Marks a cell as just read. */
  public Sprite read(Cell cell) {
    return on(cell, circle);
  }

  /** Stands a name beside a row. One that is far off the board stands just outside it. */
  public Sprite rowPointer(int row, String label) {
    String triangle = "<path d='M0 0l12 -8v16z' fill='" + POINTER + "'/>";
    return new Sprite(
        triangle + new Sprite(words(label, POINTER, 17), 16, 0).placed(),
        x(columns) + gap,
        y(near(row, rows)) + size / 2);
  }

  /** Stands a name under a column, on a level of its own. */
  public Sprite columnPointer(int column, int level, String label) {
    String arrow =
        Words.format(
            "<path d='M0 1l7 10h-14zV%d' fill='%s' stroke='%2$s' stroke-width='2'/>",
            12 + LEVEL * level, POINTER);
    return new Sprite(
        arrow + new Sprite(words(label, POINTER, 17), 10, 12 + LEVEL * level).placed(),
        x(near(column, columns)) + size / 2,
        y(rows) + 7);
  }

  /** Ties together rows that are one array. */
  public Sprite shared(List<Integer> same) {
    String ties = same.stream().map(row -> "M0 " + (y(row) + size / 2) + "h12").collect(joining());
    String spine =
        "M12 " + (y(same.get(0)) + size / 2) + "V" + (y(same.get(same.size() - 1)) + size / 2);
    String outlines =
        same.stream()
            .map(row -> Words.format("M0 %dh-%dv%dh%2$dz", y(row) + 1, columns * size, size - 2))
            .collect(joining());
    String shape = ties + spine + outlines;
    return new Sprite(
        Words.format("<path d='%s' fill='none' stroke='%s' stroke-width='4'/>", shape, SHARED),
        x(columns),
        0);
  }

  /** Draws a row that does not exist, just outside the board. */
  public Sprite missingRow(int row) {
    return missing(near(row, rows), 0, columns, "no row " + row);
  }

  /** Draws a cell that does not exist, just outside its row. */
  public Sprite missingCell(int row, int column) {
    return missing(row, near(column, columns), 1, Integer.toString(column));
  }

  private Sprite missing(int row, int column, int cells, String label) {
    int font = Math.min(size / 2, cells * size * 3 / 2 / label.length());
    return new Sprite(
        Words.format(
            "<rect x='2' y='5' width='%d' height='%d' fill='#ffe3e0' stroke='%s' stroke-width='3'"
                + " stroke-dasharray='5 5'/><text x='%d' y='%d' font-size='%d' font-weight='bold'"
                + " fill='%3$s'>%s</text>",
            cells * size - 4,
            size - 7,
            POINTER,
            cells * size / 2,
            size / 2 + 2 + font * 7 / 20,
            font,
            label),
        x(column),
        y(row));
  }

  private static String circle(int size) {
    String circle = "<circle cx='%d' cy='%1$d' r='%d' fill='none' stroke='%s' stroke-width='%d'/>";
    int centre = Painter.MARGIN + size / 2;
    return Words.format(circle, centre, size * 2 / 5, "#1a1a1a", 2 + size / 8)
        + Words.format(circle, centre, size * 2 / 5, READ, size / 8);
  }

  private Sprite on(Cell cell, String svg) {
    return new Sprite(svg, x(cell.column()) - Painter.MARGIN, y(cell.row()) - Painter.MARGIN);
  }

  private static String words(String text, String color, int font) {
    return Words.format(
        "<text y='6' font-size='%d' font-weight='bold' text-anchor='start' fill='%s'>%s</text>",
        font, color, Html.escape(text));
  }

  private static int room(String text) {
    return (int) (LETTER * Frame.columns(text));
  }

  private static int near(int index, int length) {
    return Math.max(-1, Math.min(index, length));
  }

  private int x(int column) {
    return inset + Painter.MARGIN + column * size;
  }

  private int y(int row) {
    return TITLE + inset + Painter.MARGIN + row * size;
  }
}
