package blockfall.internal.draw;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shots to step through. The output is a still picture and a script: where scripts may run, the
 * script swaps the still for controls.
 */
public final class Player {
  private static final String SCRIPT = Html.resource(Player.class, "player.js");

  private Player() {}

  /** Returns a player for a film. */
  public static Drawing of(Film film) {
    return of(film, 0);
  }

  /** Returns a player that opens at the frame with that index. */
  public static Drawing of(Film film, int first) {
    List<Frame> frames = film.frames();
    Frame last = frames.get(frames.size() - 1);
    Drawing still =
        Drawing.of(Stream.of(frames.get(0), last).distinct().map(Frame::inStrip).toList());
    String hint = "These are the first and last of " + Words.count(frames.size(), "picture") + ".";
    String captions =
        frames.stream().map(Frame::caption).filter(text -> !text.isEmpty()).collect(joining("\n"));
    String html = html(still.html(), hint, frames.stream().map(Shot::of).toList(), first);
    return new Drawing(html, (captions + "\n\n" + last.scene().text()).strip())
        .withNote(film.note());
  }

  /** Returns a player for any shots, over a still and a sentence that says what the still is. */
  public static String html(String still, String about, List<Shot> shots, int first) {
    String hint =
        Html.block(
            "blockfall-hint",
            "font-size:16px",
            Html.escape(about) + " Run this cell to step through them all.");
    String data = PlayerData.of(shots, first);
    // The script knows its own still by this name, wherever a front end runs it.
    String name = "blockfall-film-" + Integer.toHexString(data.hashCode());
    return Html.block(
        "blockfall-player",
        "",
        Html.block("blockfall-still " + name, "", still + hint)
            + Words.format(
                "<script>{const NAME = \"%s\", FILM = %s;\n%s}</script>", name, data, SCRIPT));
  }
}
