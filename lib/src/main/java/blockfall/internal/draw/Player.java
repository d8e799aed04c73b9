package blockfall.internal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A film to step through. The output is a still picture and a script: where scripts may run, the
 * script swaps the still for controls. Frames share most of their SVG, so each element is stored
 * once.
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
    String hint =
        Html.block(
            "blockfall-hint",
            "font-size:16px",
            "These are the first and last of "
                + Words.count(frames.size(), "picture")
                + ". Run this cell to step through them all.");
    String script = "<script>" + SCRIPT + "(" + data(film) + ")</script>";
    String captions = frames.stream().map(Frame::caption).collect(joining("\n"));
    return new Drawing(
            Html.block(
                "blockfall-player",
                "",
                Html.block("blockfall-still", "", still.html() + hint) + script),
            captions + "\n\n" + last.scene().text())
        .withNote(film.note());
  }

  private static String data(Film film) {
    Map<String, Integer> parts = new LinkedHashMap<>();
    StringJoiner frames = new StringJoiner(",");

    for (Frame frame : film.frames()) {
      String numbers =
          new Painter(frame.scene(), 1)
              .parts().stream()
                  .map(part -> parts.computeIfAbsent(part, unused -> parts.size()).toString())
                  .collect(joining(","));
      frames.add(
          "{parts:["
              + numbers
              + "],caption:"
              + quote(frame.caption())
              + ",status:"
              + quote(frame.scene().score.toString())
              + ",alt:"
              + quote(frame.alt())
              + "}");
    }
    Painter first = new Painter(film.frames().get(0).scene(), 1);
    return "{head:"
        + quote(Painter.head(first.width(), first.height()))
        + ",parts:["
        + parts.keySet().stream().map(Player::quote).collect(joining(","))
        + "],frames:["
        + frames
        + "]}";
  }

  /** Writes a JavaScript string that cannot end the script element that it stands in. */
  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.chars()
        .forEach(
            c ->
                quoted.append(
                    c < ' ' || "\"\\<".indexOf(c) >= 0
                        ? Words.format("\\x%02x", c)
                        : String.valueOf((char) c)));
    return quoted.append('"').toString();
  }

  private static String script() {
    try (InputStream bytes = requireNonNull(Player.class.getResourceAsStream("player.js"))) {
      return new String(bytes.readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
