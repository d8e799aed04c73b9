package blockfall.internal.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One board through one game, by the rules.
 *
 * @param stages the start, as turn 0, and the board after each step
 * @param empty what an empty cell holds
 * @param anyTile whether a tile is merely there, so that a program may keep any value for it
 */
public record Game(
    String board, String turnName, List<Stage> stages, String empty, boolean anyTile) {
  /** The board after one step, row by row, and what that step does. */
  public record Stage(int turn, String caption, List<List<String>> cells) {}

  /** Returns a step whose board is text: words with spaces between them, or else letters. */
  public static Stage stage(int turn, String caption, String rows) {
    boolean words =
        rows.lines().map(String::strip).anyMatch(row -> row.contains(" "))
            || rows.strip().matches("-?\\d+");
    return new Stage(
        turn,
        caption,
        rows.strip().lines().map(row -> List.of(row.strip().split(words ? "\\s+" : ""))).toList());
  }

  /** Returns the start, and the last step of each turn. */
  public List<Stage> turnEnds() {
    List<Stage> ends = new ArrayList<>();
    for (Stage stage : stages) {
      ends.removeIf(earlier -> earlier.turn == stage.turn);
      ends.add(stage);
    }
    return ends;
  }

  /** Returns some cells as an array of numbers, if they are numbers, and else of words. */
  public static Object array(List<List<String>> cells) {
    Stream<List<String>> rows = cells.stream();
    return cells.stream().flatMap(List::stream).allMatch(cell -> cell.matches("-?\\d{1,9}"))
        ? rows.map(row -> row.stream().mapToInt(Integer::parseInt).toArray()).toArray(int[][]::new)
        : rows.map(row -> row.toArray(String[]::new)).toArray(String[][]::new);
  }
}
