package blockfall.view;

import static java.util.stream.Collectors.joining;

import blockfall.friends.Friends;
import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.grid.Move;
import blockfall.internal.Words;
import blockfall.internal.report.Sheet;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one picture of a board holds: its areas, its tiles, and the marks that a step puts on it.
 */
final class Scene {
  enum Color {
    RED,
    GREEN,
    BLUE,
    PLAIN
  }

  /** A rectangle of cells. The first {@code light} lines of green and blue are their light zone. */
  record Area(Color color, int top, int left, int rows, int columns, int light) {
    boolean contains(Cell cell) {
      return top <= cell.row()
          && cell.row() < top + rows
          && left <= cell.column()
          && cell.column() < left + columns;
    }
  }

  /** One tile, or a domino from its first cell to its last. */
  record Piece(Cell first, Cell last, String label) {}

  private static final int MOST_CELLS_A_SIDE = 50;

  final List<Area> areas = new ArrayList<>();
  final List<Piece> pieces = new ArrayList<>();
  final Set<Cell> rings = new LinkedHashSet<>();
  final List<Piece> landed = new ArrayList<>();
  final Set<Cell> crosses = new LinkedHashSet<>();
  final List<Move> paths = new ArrayList<>();
  final List<Move> falls = new ArrayList<>();
  final List<Move> shifts = new ArrayList<>();
  List<String> corner = List.of(); // what is written in the empty corner of the L
  String footer = "";
  String text;
  private String name = "A board";

  private Scene(String text) {
    this.text = text;
  }

  static Scene of(@Nullable Object thing) {
    if (thing instanceof Monomino game) {
      return game(game);
    } else if (thing instanceof Board board) {
      Scene scene = new Scene(board.toString());
      scene.name = board.isBlue() ? "The blue board" : "The green board";
      scene.areas.add(area(board, 0));
      scene.addPieces(board.grid());
      return scene;
    } else if (thing instanceof Friends game) {
      Scene scene = of(game.grid());
      scene.text = scene.footer.isEmpty() ? game.toString() : scene.text;
      scene.footer =
          (scene.footer + (game.rounds() == 0 ? "" : " Removed " + game.removed())).strip();
      return scene;
    } else if (thing instanceof Grid grid) {
      return grid(grid);
    } else if (thing != null && Sheet.takes(thing)) {
      return sheet(Sheet.of(thing), thing instanceof int[][]);
    }
    throw new IllegalArgumentException(
        "Cannot draw "
            + (thing == null ? "null" : "a " + thing.getClass().getSimpleName())
            + ". Expected a board, game, trace, table, chart or verdict, or an int[][],"
            + " boolean[][], char[][] or String[].");
  }

  /** Adds a strip of red before a lone board, for a block to start from. */
  void addEntrance() {
    Area board = areas.get(0);
    if (areas.size() == 1 && board.color() != Color.PLAIN) {
      areas.add(
          board.color() == Color.BLUE
              ? new Area(Color.RED, 0, -2, board.rows(), 2, 0)
              : new Area(Color.RED, -2, 0, 2, board.columns(), 0));
    }
  }

  void ring(Collection<Cell> cells) {
    cells.stream().filter(this::shows).forEach(rings::add);
  }

  boolean shows(Cell cell) {
    return areas.stream().anyMatch(area -> area.contains(cell));
  }

  Color colorAt(Cell cell) {
    return areas.stream().filter(area -> area.contains(cell)).findFirst().orElseThrow().color();
  }

  /** Describes the picture for someone who cannot see it. */
  String alt() {
    String rows = text.lines().filter(line -> !line.isBlank()).collect(joining(" / "));
    return name
        + (rows.length() <= 250
            ? ", row by row: " + rows
            : " with " + Words.count(pieces.size(), "piece"))
        + "."
        + (rings.isEmpty() || rings.size() > 12
            ? ""
            : " Ringed: " + Words.list(List.copyOf(rings)) + ".");
  }

  private static Scene game(Monomino game) {
    int red = game.green().width();
    Scene scene = new Scene(game.toString());
    scene.name = "The red, blue and green boards";
    scene.areas.addAll(
        List.of(
            new Area(Color.RED, 0, 0, red, red, 0),
            area(game.green(), red),
            area(game.blue(), red)));
    scene.addPieces(game.grid());
    scene.corner = List.of("Score " + game.score(), Words.count(game.tiles(), "tile"));
    return scene;
  }

  private static Scene grid(Grid grid) {
    Scene scene = plain(grid.rows(), grid.columns(), Color.PLAIN, grid::toString);
    scene.addPieces(grid);
    return scene;
  }

  private static Scene sheet(Sheet sheet, boolean numbers) {
    int rows = sheet.rows().size();
    Color color =
        sheet.letters()
            ? Color.PLAIN
            : switch (rows + "x" + sheet.columns()) {
              case "6x4" -> Color.GREEN;
              case "4x6" -> Color.BLUE;
              case "4x4" -> numbers ? Color.RED : Color.PLAIN;
              default -> Color.PLAIN;
            };
    Scene scene = plain(rows, sheet.columns(), color, sheet::toString);
    for (int row = 0; row < scene.areas.get(0).rows() && row < rows; row++) {
      List<String> labels = sheet.rows().get(row);
      for (int column = 0; column < scene.areas.get(0).columns(); column++) {
        Cell cell = new Cell(row, column);
        String label = column < labels.size() ? labels.get(column) : "?";
        if (!label.isEmpty()) {
          scene.pieces.add(
              new Piece(cell, cell, label.equals(Sheet.TILE) && !sheet.letters() ? "" : label));
        }
      }
    }
    if (sheet.columns() == 0
        || sheet.rows().stream().anyMatch(row -> row.size() < sheet.columns())) {
      scene.footer = sheet.columns() == 0 ? "No cells" : "? is a missing cell";
    }
    return scene;
  }

  private static Scene plain(int rows, int columns, Color color, Supplier<String> text) {
    boolean cropped = Math.max(rows, columns) > MOST_CELLS_A_SIDE;
    Scene scene =
        new Scene(
            cropped
                ? Words.format("(%,d rows of %,d: toString() has them all)", rows, columns)
                : text.get());
    scene.areas.add(
        new Area(
            color,
            0,
            0,
            Math.min(rows, MOST_CELLS_A_SIDE),
            Math.min(columns, MOST_CELLS_A_SIDE),
            2));
    scene.footer = cropped ? Words.format("The top left of %,d × %,d.", rows, columns) : "";
    return scene;
  }

  private static Area area(Board board, int offset) {
    return board.isBlue()
        ? new Area(Color.BLUE, 0, offset, board.width(), board.depth(), board.lightDepth())
        : new Area(Color.GREEN, offset, 0, board.depth(), board.width(), board.lightDepth());
  }

  private void addPieces(Grid grid) {
    for (Cell cell : grid.cells()) {
      List<Cell> piece = grid.piece(cell.row(), cell.column());
      char mark = grid.at(cell.row(), cell.column());
      if (piece.get(0).equals(cell) && shows(cell)) {
        pieces.add(
            new Piece(
                cell,
                piece.get(piece.size() - 1),
                piece.size() > 1 || mark == '#' ? "" : String.valueOf(mark)));
      }
    }
  }
}
