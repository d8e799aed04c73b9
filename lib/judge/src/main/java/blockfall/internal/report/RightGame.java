package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Film;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Player;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.locate.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The game on one input, by the rules. As text it has the board after each turn.
 *
 * @param boards the game as each of its boards sees it
 */
public record RightGame(List<Game> boards, Look look, Supplier<Film> film) {
  private static final int MOST_IN_A_STRIP = 9;
  private static final int MOST_TURNS = 12;

  public Part part() {
    String text = boards.stream().map(this::text).collect(joining("\n\n"));
    String heading = Part.paragraph("<b>The right game on this input:</b>");
    return boards.isEmpty() ? Part.NONE : new Part(text, wish -> heading + draw(film.get()).html());
  }

  private static Drawing draw(Film film) {
    return film.frames().size() > MOST_IN_A_STRIP ? Player.of(film) : Film.strip(film.frames());
  }

  private String text(Game game) {
    List<Game.Stage> ends = game.turnEnds().stream().limit(MOST_TURNS + 1L).toList();
    StringBuilder text = new StringBuilder(Words.capitalize(game.board()) + ", by the rules:");
    List<String> labels = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (Game.Stage end : ends) {
      labels.add(end.turn() == 0 ? "start" : game.turnName() + " " + end.turn());
      texts.add(LabelledArray.of(Game.array(end.cells()), look).toString());
      if (end.turn() > 0 && boards.size() == 1) {
        Stream<Game.Stage> steps = game.stages().stream().filter(one -> one.turn() == end.turn());
        text.append(
            steps.map(Game.Stage::caption).collect(joining("; ", "\n" + end.turn() + ". ", "")));
      }
    }
    text.append("\n\n" + TextLayout.sideBySide(labels, texts));
    int more = game.turnEnds().size() - ends.size();
    return text + (more > 0 ? "\n... and " + Words.count(more, "more " + game.turnName()) : "");
  }
}
