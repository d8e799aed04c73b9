package blockfall.internal.watch;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Scene;
import blockfall.internal.draw.Shot;
import blockfall.internal.draw.Shot.Sprite;
import blockfall.internal.draw.Stage;
import blockfall.internal.record.Contents;
import blockfall.internal.record.Contents.Kind;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Variable;
import blockfall.internal.record.Playback.ArrayView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws one array at each step of a run, with its marks and its pointers. */
final class BoardPainter {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");

  private final Survey.Facts facts;
  private final Look look;
  private final Stage stage;
  private final List<String> below;
  private List<Contents> drawnRows = List.of();
  private List<List<Sprite>> tiles = List.of();
  private final Map<Object, String> labels = new HashMap<>();

  BoardPainter(Survey.Facts facts, Look wish) {
    this.facts = facts;
    look = facts.flat && !wish.plain() ? Look.PLAIN : wish;
    below = facts.columnPointers.stream().map(Survey.Pointer::name).distinct().toList();
    // Those of one method can all stand beside one row.
    String side =
        facts.rowPointers.stream()
            .collect(
                Collectors.groupingBy(
                    Survey.Pointer::method,
                    Collectors.mapping(Survey.Pointer::name, joining(", "))))
            .values()
            .stream()
            .max(Comparator.comparingInt(String::length))
            .orElse("");
    Scene.Color color =
        look.plain() || facts.kind == Kind.LETTERS
            ? Scene.Color.PLAIN
            : ArrayScenes.color(facts.rows, facts.columns, facts.kind == Kind.NUMBERS);
    stage =
        new Stage(
            facts.rows, facts.columns, color, look, facts.longestName, side, below, facts.overruns);
  }

  Shot.Panel panel(BoardAtStep board, LineStep step) {
    ArrayView array = board.array();
    List<Sprite> marks = new ArrayList<>(List.of(stage.title(array.name())));
    board.sharedRows().forEach(same -> marks.add(stage.shared(same)));
    board.written().forEach(cell -> marks.add(stage.written(cell)));
    board.read().forEach(cell -> marks.add(stage.read(cell)));
    board.offRows().forEach(row -> marks.add(stage.missingRow(row)));
    board.off().forEach(cell -> marks.add(stage.missingCell(cell.row(), cell.column())));
    Map<Integer, StringJoiner> beside = new TreeMap<>();
    for (Variable variable : step.variables()) {
      Survey.Pointer pointer = new Survey.Pointer(step.method(), variable.name());
      if (!variable.inReach()) {
        continue;
      }
      boolean number = NUMBER.matcher(variable.text()).matches();
      int at =
          number ? Integer.parseInt(variable.text()) : array.rowIds().indexOf(variable.array());
      if (facts.rowPointers.contains(pointer)
          && (number || (variable.array() != 0 && at >= 0))
          && isShown(at, array.height())) {
        beside
            .computeIfAbsent(
                Math.max(-1, Math.min(at, facts.rows)), unused -> new StringJoiner(", "))
            .add(variable.name());
      }
      if (facts.columnPointers.contains(pointer)
          && number
          && isShown(at, array.rows().isEmpty() ? 0 : array.rows().get(0).length())) {
        marks.add(stage.columnPointer(at, below.indexOf(variable.name()), variable.name()));
      }
    }
    beside.forEach((row, names) -> marks.add(stage.rowPointer(row, names.toString())));
    return stage.panel(array.id(), tiles(array), marks, "The array " + array.name());
  }

  /** Returns the array as text. */
  String text(ArrayView array) {
    List<List<String>> rows =
        array.rows().stream()
            .map(
                row -> IntStream.range(0, row.cells().size()).mapToObj(i -> label(row, i)).toList())
            .toList();
    return new LabelledArray(rows, facts.kind == Kind.LETTERS).toString();
  }

  /** A pointer into the part of a long array that is not drawn must not seem to be off its end. */
  private static boolean isShown(int index, int length) {
    return index < Contents.MOST || index >= length;
  }

  /** Draws again only the rows that have changed. */
  private List<List<Sprite>> tiles(ArrayView array) {
    List<List<Sprite>> rows = new ArrayList<>();
    for (int row = 0; row < facts.rows; row++) {
      Contents cells = row < array.rows().size() ? array.rows().get(row) : Contents.NONE;
      rows.add(
          row < drawnRows.size() && drawnRows.get(row).equals(cells)
              ? tiles.get(row)
              : tiles(row, cells));
    }
    drawnRows = array.rows();
    tiles = rows;
    return rows;
  }

  private List<Sprite> tiles(int row, Contents cells) {
    List<Sprite> sprites = new ArrayList<>();
    for (int column = 0; column < facts.columns; column++) {
      String label = column < cells.cells().size() ? label(cells, column) : "";
      if (column >= cells.cells().size()) {
        sprites.add(stage.hole(new Cell(row, column)));
      } else if (!label.isEmpty()) {
        boolean bare = label.equals(LabelledArray.TILE) && facts.kind != Kind.LETTERS;
        sprites.add(stage.tile(new Cell(row, column), bare ? "" : label));
      }
    }
    return sprites;
  }

  private String label(Contents row, int column) {
    String label = labels.computeIfAbsent(row.value(column), look::label);
    return !look.plain() && facts.onlyOnes && label.equals("1") ? LabelledArray.TILE : label;
  }
}
