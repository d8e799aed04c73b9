package blockfall.internal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shots to step through. The output is a still picture and a script: where scripts may run, the
 * script swaps the still for controls.
 */
public final class Player {
  private static final String SCRIPT = script();

  private Player() {}

  /** Returns a player for a film. */
  public static Drawing of(Film film) {
    List<Frame> frames = film.frames();
    Frame last = frames.get(frames.size() - 1);
    Drawing still =
        Drawing.of(Stream.of(frames.get(0), last).distinct().map(Frame::inStrip).toList());
    String hint = "These are the first and last of " + Words.count(frames.size(), "picture") + ".";
    String captions = frames.stream().map(Frame::caption).collect(joining("\n"));
    String html = html(still.html(), hint, frames.stream().map(Shot::of).toList());
    return new Drawing(html, captions + "\n\n" + last.scene().text()).withNote(film.note());
  }

  /** Returns a player for any shots, over a still and a sentence that says what the still is. */
  public static String html(String still, String about, List<Shot> shots) {
    String hint =
        Html.block(
            "blockfall-hint",
            "font-size:16px",
            Html.escape(about) + " Run this cell to step through them all.");
    String script = "<script>{const FILM = " + PlayerData.of(shots) + ";\n" + SCRIPT + "}</script>";
    return Html.block(
        "blockfall-player", "", Html.block("blockfall-still", "", still + hint) + script);
  }

  private static String script() {
    try (InputStream bytes = requireNonNull(Player.class.getResourceAsStream("player.js"))) {
      return new String(bytes.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
