package blockfall.internal.locate;

import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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
    Stream<String[]> cells =
        rows.strip().lines().map(row -> row.strip().split(words ? "\\s+" : ""));
    return new Stage(turn, caption, cells.map(List::of).toList());
  }

  /** Returns the start of a trace, and its steps but those that only point at what matches. */
  public static <S> List<Stage> stages(Trace<S> trace, Function<S, String> letters) {
    List<Stage> stages = new ArrayList<>(List.of(stage(0, "", letters.apply(trace.start()))));
    for (Step<S> step : trace.steps()) {
      if (step.phase() != Phase.MATCH) {
        stages.add(stage(step.turn(), step.caption(), letters.apply(step.after())));
      }
    }
    return stages;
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
