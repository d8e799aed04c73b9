package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Film;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.locate.Game;
import java.util.List;
import java.util.function.Supplier;

/**
 * The game on one input, by the rules. As text it has the board after each turn.
 *
 * @param boards the game as each of its boards sees it
 */
public record RightGame(List<Game> boards, Look look, Supplier<Film> film) implements Part {
  private static final int MOST_TURNS = 12;
  private static final int WIDTH = 100;

  @Override
  public String toString() {
    return boards.stream().map(this::text).collect(joining("\n\n"));
  }

  private String text(Game game) {
    List<Game.Stage> ends = game.turnEnds().stream().limit(MOST_TURNS + 1L).toList();
    StringBuilder text = new StringBuilder(Words.capitalize(game.board()) + ", by the rules:");
    for (int i = 1; i < ends.size() && boards.size() == 1; i++) {
      int turn = ends.get(i).turn();
      text.append("\n" + turn + ". ")
          .append(
              game.stages().stream()
                  .filter(one -> one.turn() == turn)
                  .map(Game.Stage::caption)
                  .collect(joining("; ")));
    }
    List<String> labels =
        ends.stream()
            .map(end -> end.turn() == 0 ? "start" : game.turnName() + " " + end.turn())
            .toList();
    List<String> texts =
        ends.stream()
            .map(end -> LabelledArray.of(Game.array(end.cells()), look).toString())
            .toList();
    int across = Math.max(1, WIDTH / (4 + Math.max(8, texts.get(0).indexOf('\n'))));
    for (int from = 0; from < ends.size(); from += across) {
      int to = Math.min(ends.size(), from + across);
      text.append("\n\n")
          .append(TextLayout.sideBySide(labels.subList(from, to), texts.subList(from, to)));
    }
    int more = game.turnEnds().size() - ends.size();
    return text + (more > 0 ? "\n... and " + Words.count(more, "more " + game.turnName()) : "");
  }
}
