package blockfall.internal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;

/** A scene under a caption, as one image. A scale below 1 is for rows of pictures. */
public record Frame(String caption, Scene scene, double scale) {
  /** The scale at which two games, or four boards, fit across a laptop's notebook. */
  public static final double STRIP = 0.82;

  private static final int LINE_HEIGHT = 26;
  private static final double LETTER_WIDTH = 11.6; // generous, since the reader's font is unknown

  /** Where the cells lie in an image of that width, in its pixels. */
  public record Layout(int x, int y, int size, int rows, int columns, int width) {}

  /**
   * Returns where the cells lie, when the frame is drawn with room for a caption of so many lines.
   */
  public Layout layout(int captionRoom) {
    return new Painter(scene, scale).layout(above(captionRoom), svg(captionRoom).width);
  }

  private static int above(int captionRoom) {
    return captionRoom == 0 ? 0 : captionRoom * LINE_HEIGHT + 4;
  }

  Frame inStrip() {
    return new Frame(caption, scene, STRIP);
  }

  String alt() {
    return (caption.isEmpty() ? "" : caption + ". ") + scene.alt();
  }

  List<String> captionLines() {
    int room = (int) ((new Painter(scene, scale).width() - 12) / LETTER_WIDTH);
    List<String> lines = new ArrayList<>();
    for (String word : caption.strip().split("\\s+", -1)) {
      int last = lines.size() - 1;
      if (last >= 0 && columns(lines.get(last) + " " + word) <= room) {
        lines.set(last, lines.get(last) + " " + word);
      } else if (!word.isEmpty()) {
        lines.add(word);
      }
    }
    return lines;
  }

  /** Returns the image, with room for that many lines of caption so that neighbours line up. */
  public String html(int captionRoom) {
    Svg svg = svg(captionRoom);
    return Html.image(
        "image/svg+xml",
        (Painter.head(svg.width, svg.height) + svg.body + "</svg>").getBytes(UTF_8),
        svg.width,
        alt());
  }

  /** Returns frames as one SVG file, in rows that suit a slide. */
  public static String sheet(List<Frame> frames) {
    int lines = frames.stream().mapToInt(frame -> frame.captionLines().size()).max().orElse(0);
    List<Svg> images = frames.stream().map(frame -> frame.svg(lines)).toList();
    int width = images.stream().mapToInt(Svg::width).max().orElse(0);
    int height = images.stream().mapToInt(Svg::height).max().orElse(0);
    int across =
        Math.min(
            images.size(),
            Math.max(4, (int) Math.ceil(Math.sqrt(16.0 / 9 * images.size() * height / width))));
    StringBuilder sheet =
        new StringBuilder(
            Painter.head(across * width, (images.size() + across - 1) / across * height));
    for (int i = 0; i < images.size(); i++) {
      sheet.append(
          new Shot.Sprite(images.get(i).body, i % across * width, i / across * height).placed());
    }
    return sheet + "</svg>\n";
  }

  private record Svg(String body, int width, int height) {}

  private Svg svg(int captionRoom) {
    Painter painter = new Painter(scene, scale);
    int top = above(captionRoom);
    List<String> lines = captionLines();
    int width =
        Math.max(
            painter.width(),
            lines.stream()
                .mapToInt(line -> (int) (columns(line) * LETTER_WIDTH) + 12)
                .max()
                .orElse(0));
    StringBuilder svg = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      svg.append(
          Words.format(
              "<text x='8' y='%d' font-size='20' font-weight='bold' text-anchor='start'>%s</text>",
              (captionRoom - lines.size() + i + 1) * LINE_HEIGHT - 2, Html.escape(lines.get(i))));
    }
    svg.append("<g transform='translate(0 ").append(top).append(")'>");
    painter.parts().forEach(svg::append);
    return new Svg(svg + "</g>", width, top + painter.height());
  }

  /** Korean letters, like most beyond Latin, take the room of two. */
  public static int columns(String text) {
    return text.codePoints().map(c -> c >= 0x2E80 ? 2 : 1).sum();
  }
}
