package blockfall.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.friends.Friends;
import blockfall.grid.Trace;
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
 * A trace to step through. The output is a still picture and a script: where scripts may run, the
 * script swaps the still for controls. Frames share most of their SVG, so each element is stored
 * once.
 */
final class Player {
  private static final int MOST_FRAMES = 150;
  private static final String SCRIPT = script();

  private Player() {}

  static Picture of(Trace<?> trace) {
    Film film = Film.of(trace, MOST_FRAMES, 1);
    List<Frame> frames = film.frames();
    Frame last = frames.get(frames.size() - 1);
    Picture still =
        Picture.of(Stream.of(frames.get(0), last).distinct().map(Frame::inStrip).toList());
    String hint =
        Html.block(
                "font-size:16px",
                "These are the first and last of "
                    + Words.count(frames.size(), "picture")
                    + ". Run this cell to step through them all.")
            .replace("tex2jax_ignore", "blockfall-hint tex2jax_ignore");
    String captions = frames.stream().map(Frame::caption).collect(joining("\n"));
    return new Picture(
            "<div class=\"blockfall-player tex2jax_ignore mathjax_ignore\"><div"
                + " class=\"blockfall-still\">"
                + still.html()
                + hint
                + "</div><script>"
                + SCRIPT
                + "("
                + data(film)
                + ")</script></div>",
            captions + "\n\n" + last.scene().text)
        .withNote(film.note("player"));
  }

  private static String data(Film film) {
    Map<String, Integer> parts = new LinkedHashMap<>();
    StringJoiner frames = new StringJoiner(",");
    String score = film.trace().start() instanceof Friends ? "Removed " : "Score ";
    for (int i = 0; i < film.frames().size(); i++) {
      Frame frame = film.frames().get(i);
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
              + quote(score + film.scores().get(i))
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
      // Every player carries a copy, so it goes without comments and indentation.
      return new String(bytes.readAllBytes(), UTF_8)
          .replaceAll("/\\*\\*.*?\\*/", "")
          .lines()
          .map(String::strip)
          .filter(line -> !line.startsWith("//"))
          .collect(joining(" "))
          .replace("</", "<\\/");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
