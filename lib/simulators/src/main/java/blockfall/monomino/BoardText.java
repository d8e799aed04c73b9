package blockfall.monomino;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Boards and games as text: a line of dashes ends green's light zone, and a bar ends blue's. */
final class BoardText {
  private static final Pattern SCORE = Pattern.compile("score (\\d{1,9})");

  private BoardText() {}

  static String print(Board board) {
    int light = board.lightDepth();
    List<String> rows = new ArrayList<>(board.grid().toString().lines().toList());
    if (board.isBlue()) {
      rows.replaceAll(row -> row.substring(0, light) + "|" + row.substring(light));
    } else {
      rows.add(light, "-".repeat(board.width()));
    }
    return String.join("\n", rows);
  }

  static String print(Monomino game) {
    String red = ".".repeat(game.green().width());
    String top = game.blue().toString().lines().map(row -> red + " " + row).collect(joining("\n"));
    return top + "\n\n" + game.green() + "\nscore " + game.score();
  }

  static Board parse(String text) {
    List<String> rows =
        text.lines().map(row -> row.replaceAll("\\h", "")).filter(row -> !row.isEmpty()).toList();
    boolean blue = text.contains("|");
    int light = blue ? rows.get(0).indexOf('|') : 2;
    List<String> tiles = new ArrayList<>();
    for (String row : rows) {
      if (!blue && row.matches("-+") && tiles.size() == rows.indexOf(row)) {
        light = tiles.size();
      } else if (row.matches(blue ? "[.#<>^v]*\\|[.#<>^v]*" : "[.#<>^v]+")
          && (!blue || row.indexOf('|') == light)) {
        tiles.add(row.replace("|", ""));
      } else {
        throw Require.refusal(
            "Row %d is %s. Expected . for an empty cell, # for a tile, and <> or ^ above v for a"
                + " domino%s.",
            tiles.size(),
            Words.quote(row),
            blue ? ", with one | at the same place in every row" : "");
      }
    }
    Grid grid = Grid.parse(String.join("\n", tiles));
    return new Board(blue ? grid.transposed() : grid, light, Gravity.LINES, blue);
  }

  static Monomino parseGame(String text) {
    StringJoiner green = new StringJoiner("\n");
    StringJoiner blue = new StringJoiner("\n");
    int score = 0;
    for (String line : text.lines().map(String::strip).toList()) {
      Matcher scoreLine = SCORE.matcher(line);
      if (scoreLine.matches()) {
        score = Integer.parseInt(scoreLine.group(1));
      } else if (line.contains("|")) {
        blue.add(line.replaceFirst("^\\.{2,}\\h+(?=[^|\\h])", "")); // red is always empty
      } else {
        green.add(line);
      }
    }
    Require.that(
        blue.length() > 0 && !green.toString().isBlank(),
        "A game needs both boards: blue's rows, each with a | after its light zone, and then"
            + " green's. Print Monomino.empty() to see the form. Board.parse reads one board.");
    return new Monomino(parse(green.toString()), parse(blue.toString()), score);
  }
}
