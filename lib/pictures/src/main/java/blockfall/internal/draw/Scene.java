package blockfall.internal.draw;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.grid.Move;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What one picture of a board holds: its areas, its tiles, and the marks that a step puts on it.
 */
public final class Scene {
  /** The colour of an area. Green has its wall at the bottom, and blue on the right. */
  public enum Color {
    RED,
    GREEN,
    BLUE,
    PLAIN
  }

  /** A rectangle of cells. The first {@code light} lines of green and blue are drawn pale. */
  public record Area(Color color, int top, int left, int rows, int columns, int light) {
    boolean contains(Cell cell) {
      int row = cell.row() - top;
      int column = cell.column() - left;
      return 0 <= row && row < rows && 0 <= column && column < columns;
    }
  }

  /** Where a scene writes its score. */
  public enum Place {
    NOWHERE,
    CORNER,
    FOOTER
  }

  /** A running score under its name. In the corner it has a second, smaller line. */
  public record Score(String name, int value, Place place, String detail) {
    @Override
    public String toString() {
      return name + " " + value;
    }
  }

  /** One tile, or a domino from its first cell to its last. */
  public record Piece(Cell first, Cell last, String label) {
    /** Returns a tile of a {@link LabelledArray}, where # is written only among letters. */
    public static Piece labelled(Cell cell, String label, boolean letters) {
      return new Piece(cell, cell, label.equals(LabelledArray.TILE) && !letters ? "" : label);
    }
  }

  final List<Area> areas = new ArrayList<>();
  public final List<Piece> pieces = new ArrayList<>();
  final Set<Cell> rings = new LinkedHashSet<>();
  final Set<Cell> absent = new LinkedHashSet<>(); // places that a short row does not reach
  public final List<Piece> landed = new ArrayList<>();
  public final Set<Cell> crosses = new LinkedHashSet<>();
  public final List<Move> paths = new ArrayList<>();
  public final List<Move> falls = new ArrayList<>();
  public final List<Move> shifts = new ArrayList<>();
  Score score = new Score("Score", 0, Place.NOWHERE, "");
  String note = "";
  String rainbow = ""; // the label of the tiles that have all colours

  final String text;
  private final String name;

  /** Starts a scene with a name for someone who cannot see it, and its form as plain text. */
  public Scene(String name, String text) {
    this.name = name;
    this.text = text;
  }

  /** Returns a scene of the same board and rings, to put more marks on. */
  public Scene copy() {
    Scene copy = new Scene(name, text).withScore(score).withNote(note);
    copy.rainbow = rainbow;
    copy.areas.addAll(areas);
    copy.pieces.addAll(pieces);
    copy.absent.addAll(absent);
    return copy.ring(rings);
  }

  public Scene withArea(Area area) {
    areas.add(area);
    return this;
  }

  /** Adds those of a grid's pieces that lie in the areas. */
  public Scene withPieces(Grid grid) {
    for (Cell cell : grid.cells()) {
      List<Cell> piece = grid.piece(cell.row(), cell.column());
      char mark = grid.at(cell.row(), cell.column());
      if (piece.get(0).equals(cell) && shows(cell)) {
        String label = piece.size() > 1 || mark == '#' ? "" : String.valueOf(mark);
        pieces.add(new Piece(cell, piece.get(piece.size() - 1), label));
      }
    }
    return this;
  }

  public Scene withNote(String remark) {
    note = remark;
    return this;
  }

  public Scene withScore(Score value) {
    score = value;
    return this;
  }

  public Scene withScore(int value) {
    return withScore(new Score(score.name(), value, score.place(), score.detail()));
  }

  /** Draws a ring round each of the cells. */
  public Scene ring(Collection<Cell> cells) {
    cells.stream().filter(this::shows).forEach(rings::add);
    return this;
  }

  String footer() {
    return score.place() == Place.FOOTER ? (note + " " + score).strip() : note;
  }

  public boolean shows(Cell cell) {
    return areas.stream().anyMatch(area -> area.contains(cell));
  }

  Color colorAt(Cell cell) {
    return areas.stream().filter(area -> area.contains(cell)).findFirst().orElseThrow().color();
  }

  /** Describes the picture for someone who cannot see it. */
  String alt() {
    String rows = text.lines().filter(line -> !line.isBlank()).collect(joining(" / "));
    String tiles =
        rows.length() <= 250
            ? ", row by row: " + rows
            : " with " + Words.count(pieces.size(), "piece");
    boolean few = !rings.isEmpty() && rings.size() <= 12;
    return name + tiles + "." + (few ? " Ringed: " + Words.list(List.copyOf(rings)) + "." : "");
  }
}
