package blockfall.internal.draw;

import static blockfall.internal.Words.format;

import blockfall.grid.Cell;
import blockfall.grid.Move;
import blockfall.internal.draw.Scene.Area;
import blockfall.internal.draw.Scene.Color;
import blockfall.internal.draw.Scene.Piece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Draws a scene as SVG elements. Every mark has a shape as well as a colour: a dashed line ends a
 * light zone, a cross means vanish, an arrow means move, and a ring means look here.
 */
public final class Painter {
  public static final String INK = "#1a1a1a";
  public static final int MARGIN = 30;

  private record Shades(String tile, String floor, String light) {}

  private final Scene scene;
  private final int top;
  private final int left;
  private final int rows;
  private final int columns;
  private final int size;
  private final List<String> parts = new ArrayList<>();

  Painter(Scene scene, double scale) {
    this(scene, scale, 0);
  }

  /** Paints cells of a fixed size, unless that is 0. */
  public Painter(Scene scene, double scale, int fixedSize) {
    this.scene = scene;
    List<Area> areas = scene.areas;
    top = areas.stream().mapToInt(Area::top).min().orElseThrow();
    left = areas.stream().mapToInt(Area::left).min().orElseThrow();
    rows = areas.stream().mapToInt(one -> one.top() + one.rows()).max().orElseThrow() - top;
    columns = areas.stream().mapToInt(one -> one.left() + one.columns()).max().orElseThrow() - left;
    // As large as fits a laptop's screen, but never so small that a letter cannot be read.
    int fit = Math.min(50, Math.min(420 / Math.max(1, rows), 760 / Math.max(1, columns)));
    int even = (scale < 1 ? Math.min(38, (int) (fit * scale)) : fit) / 2 * 2;
    size = fixedSize > 0 ? fixedSize : Math.max(Math.max(rows, columns) > 32 ? 15 : 22, even);
  }

  /** Opens an SVG image. The background is opaque, so that it reads in a dark theme too. */
  public static String head(int width, int height) {
    return format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'"
            + " fill='%s' font-family='Helvetica,Arial,sans-serif' text-anchor='middle'"
            + " stroke-linecap='round' stroke-linejoin='round'><rect width='%1$d' height='%2$d'"
            + " rx='6' fill='#fff'/>",
        width, height, INK);
  }

  /** Returns where the cells lie in the picture. */
  Frame.Layout layout(int above, int width) {
    return new Frame.Layout(MARGIN, above + MARGIN, size, rows, columns, width);
  }

  int width() {
    return Math.max(190, MARGIN + columns * size + 10);
  }

  int height() {
    return MARGIN + rows * size + (scene.footer().isEmpty() ? 10 : 36);
  }

  /** Returns the elements, back to front. The player stores equal ones once. */
  public List<String> parts() {
    parts.clear();
    scene.areas.forEach(this::floor);
    scene.areas.forEach(this::edges);
    scene.absent.forEach(this::hole);
    scene.pieces.forEach(this::piece);
    scene.crosses.forEach(this::cross);
    scene.rings.forEach(cell -> ring(cell, cell));
    scene.landed.forEach(piece -> ring(piece.first(), piece.last()));
    scene.paths.forEach(path -> arrow(path, 0.5, 0.55));
    scene.shifts.forEach(this::pointer);
    falls();
    words();
    return List.copyOf(parts);
  }

  /** Returns what one stroke draws in the top left cell. */
  public String inCorner(Consumer<Cell> stroke) {
    parts.clear();
    stroke.accept(new Cell(0, 0));
    return String.join("", parts);
  }

  private void floor(Area area) {
    Shades shades = shades(area.color());
    int x = x(area.left());
    int y = y(area.top());
    int width = area.columns() * size;
    int height = area.rows() * size;
    rectangle(x, y, width, height, "fill='" + shades.floor() + "'");
    if (area.color() == Color.GREEN) {
      rectangle(x, y, width, area.light() * size, "fill='" + shades.light() + "'");
    } else if (area.color() == Color.BLUE) {
      rectangle(x, y, area.light() * size, height, "fill='" + shades.light() + "'");
    }
    StringBuilder lines = new StringBuilder();
    for (int row = 0; row <= area.rows(); row++) {
      lines.append("M" + x + " " + (y + row * size) + "h" + width);
    }
    for (int column = 0; column <= area.columns(); column++) {
      lines.append("M" + (x + column * size) + " " + y + "v" + height);
    }
    path(lines, shades.tile(), 1, " opacity='.45'");
  }

  /** Draws the light zone's border, the wall, and the numbers along the picture's top and left. */
  private void edges(Area area) {
    int x = x(area.left());
    int y = y(area.top());
    String dashes = " stroke-dasharray='5 6'";
    int width = area.columns() * size;
    int height = area.rows() * size;
    if (area.color() == Color.GREEN) {
      path(format("M%d %dh%d", x, y + area.light() * size, width), INK, 2, dashes);
      path(format("M%d %dh%d", x, y + height + 2, width), INK, 5, "");
    } else if (area.color() == Color.BLUE) {
      path(format("M%d %dv%d", x + area.light() * size, y, height), INK, 2, dashes);
      path(format("M%d %dv%d", x + width + 2, y, height), INK, 5, "");
    }
    if (area.top() < 0 || area.left() < 0) {
      return; // an entrance has no numbers of its own
    }
    int font = Math.min(20, size * 3 / 5);
    String style = "fill='" + shades(area.color()).tile() + "'";
    for (int column = 0; area.top() == 0 && column < area.columns(); column++) {
      text(x + column * size + size / 2, MARGIN / 2 + 2, font, style, Integer.toString(column));
    }
    for (int row = 0; area.left() == 0 && row < area.rows(); row++) {
      text(MARGIN / 2, y + row * size + size / 2, font, style, Integer.toString(row));
    }
  }

  /** Draws a tile or a domino, as one part. */
  public void piece(Piece piece) {
    String label = piece.label();
    Color color = scene.colorAt(piece.first());
    boolean pale = !label.isEmpty() && color == Color.PLAIN;
    String fill = pale ? TileColors.of(label) : shades(color).tile();
    int first = parts.size();
    int gap = Math.max(1, size / 13);
    int x = x(piece.first().column());
    int y = y(piece.first().row());
    int width = x(piece.last().column() + 1) - x - 2 * gap;
    int height = y(piece.last().row() + 1) - y - 2 * gap;
    String style = "rx='" + size / 7 + "' fill='" + fill + "'" + (pale ? " stroke='#555'" : "");
    rectangle(x + gap, y + gap, width, height, style);
    if (!label.isEmpty()) {
      List<String> stripes = label.equals(scene.rainbow) ? TileColors.RAINBOW : List.of();
      for (int i = 0; i < stripes.size(); i++) {
        int from = i * (height - 2) / stripes.size();
        String stripe = "fill='" + stripes.get(i) + "'";
        rectangle(x + gap + 1, y + gap + 1 + from, width - 2, height - 2 - from, stripe);
      }
      // A bold digit is up to 0.7 of the font's size wide.
      int font = Math.min(size * 3 / 5, size * 8 / 7 / label.length());
      String ink = pale && !fill.equals(TileColors.DARK) ? "" : " fill='#fff'";
      text(x + size / 2, y + size / 2, font, "font-weight='bold'" + ink, label);
    }
    while (parts.size() > first + 1) {
      parts.set(first, parts.get(first) + parts.remove(first + 1));
    }
  }

  /** Takes the floor away, where an array has no cell at all. */
  public void hole(Cell cell) {
    int x = x(cell.column());
    int y = y(cell.row());
    rectangle(x, y, size, size, "fill='#fff' stroke='#fff'");
    path(format("M%d %dl%d -%3$d", x + size / 4, y + size * 3 / 4, size / 2), "#b0b6bf", 2, "");
  }

  private void cross(Cell cell) {
    int x = x(cell.column());
    int y = y(cell.row());
    rectangle(x + 1, y + 1, size - 2, size - 2, "fill='#fff' opacity='.55'");
    String arms =
        format("M%d %dl%d %3$dm0 -%3$dl-%3$d %3$d", x + size / 5, y + size / 5, size * 3 / 5);
    path(arms, INK, Math.max(2, size / 12), "");
  }

  /** Rings a cell, or the two of a domino. */
  public void ring(Cell first, Cell last) {
    int x = x(first.column()) + 3;
    int y = y(first.row()) + 3;
    String outline =
        format("M%d %dH%dV%dH%1$dz", x, y, x(last.column() + 1) - 3, y(last.row() + 1) - 3);
    path(outline, "#ffd600", Math.max(4, size / 6), "");
    path(outline, INK, Math.max(2, size / (scene.colorAt(first) == Color.PLAIN ? 9 : 15)), "");
  }

  /** Gives the front tile of each run an arrow to where it lands, and those behind it a pointer. */
  private void falls() {
    Set<Cell> taken = new HashSet<>();
    scene.pieces.forEach(piece -> taken.addAll(List.of(piece.first(), piece.last())));
    for (Move fall : scene.falls) {
      if (taken.contains(firstStep(fall).to())) {
        pointer(fall);
      } else {
        arrow(fall, 0.34, -0.2);
      }
    }
  }

  /** Draws a short arrow on a plain tile, or at the edge of a tile that has a letter. */
  private void pointer(Move move) {
    boolean lettered = scene.colorAt(move.from()) == Color.PLAIN;
    arrow(firstStep(move), lettered ? 0.34 : -0.24, lettered ? 0.4 : 0.76);
  }

  private static Move firstStep(Move move) {
    Cell from = move.from();
    int down = Integer.signum(move.to().row() - from.row());
    int right = Integer.signum(move.to().column() - from.column());
    return new Move(from, new Cell(from.row() + down, from.column() + right));
  }

  /** Draws from a share of a cell past one centre to a share of a cell short of the other. */
  private void arrow(Move move, double late, double early) {
    int down = Integer.signum(move.to().row() - move.from().row());
    int right = Integer.signum(move.to().column() - move.from().column());
    long x1 = x(move.from().column()) + Math.round(size * (0.5 + right * late));
    long y1 = y(move.from().row()) + Math.round(size * (0.5 + down * late));
    long x2 = x(move.to().column()) + Math.round(size * (0.5 - right * early));
    long y2 = y(move.to().row()) + Math.round(size * (0.5 - down * early));
    int head = size / 5;
    String shape =
        format(
            "M%d %dL%d %dm%d %dL%3$d %4$dl%d %d",
            x1, y1, x2, y2, -head, -head, (down - right) * head, (right - down) * head);
    path(shape, "#fff", Math.max(4, size / 6), "");
    path(shape, INK, Math.max(2, size / 13), "");
  }

  private void words() {
    if (scene.score.place() == Scene.Place.CORNER) {
      int red = scene.areas.get(0).rows();
      int x = (x(red) + x(columns)) / 2;
      int y = (y(red) + y(rows)) / 2;
      int font = Math.min(34, (columns - red) * size / 6);
      text(x, y - font / 3, font, "font-weight='bold'", scene.score.toString());
      text(x, y + font, font * 3 / 4, "", scene.score.detail());
      text(x(columns) - 32, y(red) + 16, 17, "fill='" + shades(Color.BLUE).tile() + "'", "blue ↑");
      text(x(red) + 42, y(rows) - 14, 17, "fill='" + shades(Color.GREEN).tile() + "'", "← green");
    }
    if (!scene.footer().isEmpty()) {
      text(MARGIN, y(top + rows) + 20, 18, "text-anchor='start'", scene.footer());
    }
  }

  private void rectangle(int x, int y, int width, int height, String style) {
    add("<rect x='%d' y='%d' width='%d' height='%d' %s/>", x, y, width, height, style);
  }

  private void path(CharSequence shape, String color, int width, String style) {
    add("<path d='%s' fill='none' stroke='%s' stroke-width='%d'%s/>", shape, color, width, style);
  }

  private void text(int x, int middle, int font, String style, String text) {
    int y = middle + font * 7 / 20;
    add("<text x='%d' y='%d' font-size='%d' %s>%s</text>", x, y, font, style, Html.escape(text));
  }

  private void add(String element, Object... values) {
    parts.add(format(element, values));
  }

  private int x(int column) {
    return MARGIN + (column - left) * size;
  }

  private int y(int row) {
    return MARGIN + (row - top) * size;
  }

  private static Shades shades(Color color) {
    return switch (color) {
      case RED -> new Shades("#c62828", "#f9d9d5", "");
      case GREEN -> new Shades("#17753a", "#b7e0bd", "#f0faef");
      case BLUE -> new Shades("#1c5bb8", "#bcd6f5", "#f1f6fe");
      case PLAIN -> new Shades("#4a5568", "#f1f2f4", "");
    };
  }
}
