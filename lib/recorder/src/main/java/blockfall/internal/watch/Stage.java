package blockfall.internal.watch;

import static blockfall.internal.Words.format;
import static blockfall.internal.draw.Frame.pixels;
import static blockfall.internal.draw.Painter.INK;
import static blockfall.internal.draw.Painter.MARGIN;

import blockfall.grid.Cell;
import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Painter;
import blockfall.internal.draw.Scene;
import blockfall.internal.draw.Shot;
import blockfall.internal.draw.Shot.Sprite;
import blockfall.internal.record.ArrayView;
import blockfall.internal.record.Contents;
import blockfall.internal.record.Contents.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Draws one array at each step of a run, on a floor with room round it for all that will come. A
 * circle means read, a square ring means written, and a triangle is a variable that indexes it.
 */
final class Stage {
  private static final String READ = "#00b7ff";
  private static final String POINTER = "#a3261e";
  private static final String SHARED = "#7b1fa2";
  private static final int TITLE = 24;
  private static final int LEVEL = 20;

  private record Row(int number, List<Long> cells) {}

  private final Facts facts;
  private final Look look;
  private final List<String> below;
  private final int size;
  private final int inset;
  private final int gap; // between the rows and their pointers
  private final int width;
  private final Painter painter;
  private final String backdrop;
  private final String ring;
  private final String circle;
  private final Map<Object, String> shapes = new HashMap<>(); // by a cell's value
  private final Map<Row, List<Sprite>> drawnRows = new HashMap<>();

  Stage(Facts facts, Look wish) {
    this.facts = facts;
    look = facts.flat && !wish.plain() ? Look.PLAIN : wish;
    below = facts.namesBelow();
    int fit = Math.min(252 / Math.max(1, facts.rows), 440 / Math.max(1, facts.columns));
    size = Math.max(16, Math.min(44, fit)) / 2 * 2;
    inset = Math.max(0, size + 2 - MARGIN);
    gap = facts.overruns ? size + 4 : 20;
    int right = size + 4;
    for (String names : facts.namesBeside()) {
      right = Math.max(right, gap + pixels(names, 17) + 22);
    }
    for (String name : below) {
      right = Math.max(right, pixels(name, 17) + 16 - size / 2);
    }
    width = Math.max(x(facts.columns) + right, pixels(facts.longestName, 19) + 20);
    int height = y(facts.rows) + Math.max(size + 4, 14 + LEVEL * below.size());
    boolean numbers = facts.kind == Kind.NUMBERS;
    Scene floor = ArrayScenes.floor(facts.rows, facts.columns, letters(), numbers, look, () -> "");
    painter = new Painter(floor, 1, size);
    String parts = String.join("", painter.parts());
    backdrop = Painter.head(width, height) + new Sprite(parts, inset, TITLE + inset).placed();
    ring = painter.inCorner(cell -> painter.ring(cell, cell));
    circle = circle(INK, 2 + size / 8) + circle(READ, size / 8);
  }

  Shot.Panel panel(BoardAtStep board) {
    ArrayView array = board.array;
    List<Sprite> marks = new ArrayList<>(List.of(words(array.name(), INK, 19, 8, 15)));
    board.sharedRows().forEach(same -> marks.add(tie(same)));
    board.written.forEach(cell -> marks.add(on(cell, ring)));
    board.read.forEach(cell -> marks.add(on(cell, circle)));
    board.offRows.forEach(row -> marks.add(missing(row, 0, facts.columns, "no row " + row)));
    board.off.forEach(cell -> marks.add(missing(cell.row(), cell.column(), 1, "" + cell.column())));
    board.below.forEach((name, column) -> marks.add(columnPointer(column, name)));
    board.beside.forEach((row, names) -> marks.add(rowPointer(row, names)));
    List<List<Sprite>> tiles = new ArrayList<>();
    for (int row = 0; row < facts.rows; row++) {
      Contents cells = row < array.rows().size() ? array.rows().get(row) : Contents.NONE;
      tiles.add(
          drawnRows.computeIfAbsent(new Row(row, cells.cells()), at -> tiles(at.number, cells)));
    }
    return new Shot.Panel(array.id(), width, backdrop, tiles, marks, "The array " + array.name());
  }

  /** Returns the array as text. */
  String text(ArrayView array) {
    List<List<String>> rows = new ArrayList<>();
    for (Contents row : array.rows()) {
      IntStream columns = IntStream.range(0, row.cells().size());
      rows.add(columns.mapToObj(i -> look.label(row.value(i), facts.onlyOnes)).toList());
    }
    return new LabelledArray(rows, letters()).toString();
  }

  /** The floor is taken away under a cell that the array does not have at this step. */
  private List<Sprite> tiles(int row, Contents cells) {
    List<Sprite> sprites = new ArrayList<>();
    for (int column = 0; column < facts.columns; column++) {
      String shape =
          column < cells.cells().size()
              ? shapes.computeIfAbsent(cells.value(column), this::tile)
              : painter.inCorner(painter::hole);
      if (!shape.isEmpty()) {
        sprites.add(on(new Cell(row, column), shape));
      }
    }
    return sprites;
  }

  private String tile(Object value) {
    String label = look.label(value, facts.onlyOnes);
    return label.isEmpty()
        ? ""
        : painter.inCorner(cell -> painter.piece(Scene.Piece.labelled(cell, label, letters())));
  }

  private Sprite rowPointer(int row, String names) {
    String triangle = "<path d='M0 0l12 -8v16z' fill='" + POINTER + "'/>";
    String label = words(names, POINTER, 17, 16, 0).placed();
    return new Sprite(triangle + label, x(facts.columns) + gap, y(row) + size / 2);
  }

  /** Each name stands on a level of its own. */
  private Sprite columnPointer(int column, String name) {
    int down = 12 + LEVEL * below.indexOf(name);
    String arrow = "<path d='M0 1l7 10h-14zV%d' fill='%s' stroke='%2$s' stroke-width='2'/>";
    String label = words(name, POINTER, 17, 10, down).placed();
    return new Sprite(
        format(arrow, down, POINTER) + label, x(column) + size / 2, y(facts.rows) + 7);
  }

  /** Ties together rows that are one array. */
  private Sprite tie(List<Integer> rows) {
    StringBuilder shape = new StringBuilder();
    rows.forEach(row -> shape.append("M0 " + (y(row) + size / 2) + "h12"));
    shape.append(
        format("M12 %dV%d", y(rows.get(0)) + size / 2, y(rows.get(rows.size() - 1)) + size / 2));
    for (int row : rows) {
      shape.append(format("M0 %dh-%dv%dh%2$dz", y(row) + 1, facts.columns * size, size - 2));
    }
    String path = format("<path d='%s' fill='none' stroke='%s' stroke-width='4'/>", shape, SHARED);
    return new Sprite(path, x(facts.columns), 0);
  }

  /** Draws cells that do not exist. */
  private Sprite missing(int row, int column, int cells, String label) {
    int length = cells * size;
    int font = Math.min(size / 2, length * 3 / 2 / label.length());
    String box =
        format(
            "<rect x='2' y='5' width='%d' height='%d' fill='#ffe3e0' stroke='%s' stroke-width='3'"
                + " stroke-dasharray='5 5'/><text x='%d' y='%d' font-size='%d' font-weight='bold'"
                + " fill='%3$s'>%s</text>",
            length - 4, size - 7, POINTER, length / 2, size / 2 + 2 + font * 7 / 20, font, label);
    return new Sprite(box, x(column), y(row));
  }

  private String circle(String color, int stroke) {
    return format(
        "<circle cx='%d' cy='%1$d' r='%d' fill='none' stroke='%s' stroke-width='%d'/>",
        MARGIN + size / 2, size * 2 / 5, color, stroke);
  }

  /** Moves what was drawn for the top left cell to another. */
  private Sprite on(Cell cell, String svg) {
    return new Sprite(svg, x(cell.column()) - MARGIN, y(cell.row()) - MARGIN);
  }

  private static Sprite words(String text, String color, int font, int x, int y) {
    String svg =
        "<text y='6' font-size='%d' font-weight='bold' text-anchor='start' fill='%s'>%s</text>";
    return new Sprite(format(svg, font, color, Html.escape(text)), x, y);
  }

  private boolean letters() {
    return facts.kind == Kind.LETTERS;
  }

  /** Whatever is far off the board stands just outside it. */
  private int x(int column) {
    return inset + MARGIN + Math.max(-1, Math.min(column, facts.columns)) * size;
  }

  private int y(int row) {
    return TITLE + inset + MARGIN + Math.max(-1, Math.min(row, facts.rows)) * size;
  }
}
