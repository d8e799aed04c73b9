package blockfall.internal.draw;

import blockfall.internal.Words;
import blockfall.internal.draw.Shot.Panel;
import blockfall.internal.draw.Shot.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A scene under a caption, as one image. A scale below 1 is for rows of pictures. */
public record Frame(String caption, Scene scene, double scale) {
  /** The scale at which two games, or four boards, fit across a laptop's notebook. */
  public static final double STRIP = 0.82;

  private static final int LINE_HEIGHT = 26;

  /** Where the cells lie in an image of that width, in its pixels. */
  public record Layout(int x, int y, int size, int rows, int columns, int width) {}

  private record Image(String body, int height, Layout layout) {}

  /** Returns where the cells lie, under room for a caption of so many lines. */
  public Layout layout(int captionRoom) {
    return image(captionRoom).layout;
  }

  /** Returns the image, with room for that many lines of caption so that neighbours line up. */
  String html(int captionRoom) {
    Image image = image(captionRoom);
    int width = image.layout.width;
    return Html.svg(Painter.head(width, image.height) + image.body + "</svg>", width, alt());
  }

  /** Returns frames as one SVG file, in rows that suit a slide. */
  public static String sheet(List<Frame> frames) {
    int room = captionRoom(frames);
    List<Image> images = frames.stream().map(frame -> frame.image(room)).toList();
    int width = images.stream().mapToInt(image -> image.layout.width).max().orElse(0);
    int height = images.stream().mapToInt(Image::height).max().orElse(0);
    int count = images.size();
    int wide = (int) Math.ceil(Math.sqrt(16.0 / 9 * count * height / width));
    int across = Math.min(count, Math.max(4, wide));
    int down = (count + across - 1) / across;
    StringBuilder sheet = new StringBuilder(Painter.head(across * width, down * height));
    for (int i = 0; i < count; i++) {
      sheet.append(
          new Sprite(images.get(i).body, i % across * width, i / across * height).placed());
    }
    return sheet + "</svg>\n";
  }

  /** Returns this frame as a step of a player. */
  Shot shot() {
    Painter painter = new Painter(scene, 1);
    List<Sprite> parts = painter.parts().stream().map(part -> new Sprite(part, 0, 0)).toList();
    String head = Painter.head(painter.width(), painter.height());
    Panel panel = new Panel(0, painter.width(), head, List.of(), parts, alt());
    String score = scene.score.place() == Scene.Place.NOWHERE ? "" : scene.score.toString();
    return new Shot(List.of(caption), score, List.of(panel), List.of(), 0, List.of(), 0, List.of());
  }

  Frame inStrip() {
    return new Frame(caption, scene, STRIP);
  }

  static int captionRoom(List<Frame> frames) {
    return frames.stream().mapToInt(frame -> frame.captionLines().size()).max().orElse(0);
  }

  /**
   * The reader's font is unknown, so bold text gets the room that it needs in DejaVu, a wide one.
   */
  public static int pixels(String text, int font) {
    IntUnaryOperator usual = c -> c >= 0x2E80 ? 23 : Character.isUpperCase(c) ? 17 : 14;
    IntUnaryOperator atTwenty =
        c ->
            "mwMW%@".indexOf(c) >= 0
                ? 22
                : " fijlrt().,:".indexOf(c) >= 0 ? 9 : usual.applyAsInt(c);
    return text.codePoints().map(atTwenty).sum() * font / 20;
  }

  private String alt() {
    return (caption.isEmpty() ? "" : caption + ". ") + scene.alt();
  }

  private List<String> captionLines() {
    int room = new Painter(scene, scale).width() - 12;
    List<String> lines = new ArrayList<>();
    for (String word : caption.strip().split("\\s+", -1)) {
      int last = lines.size() - 1;
      if (last >= 0 && pixels(lines.get(last) + " " + word, 20) <= room) {
        lines.set(last, lines.get(last) + " " + word);
      } else if (!word.isEmpty()) {
        lines.add(word);
      }
    }
    return lines;
  }

  private Image image(int captionRoom) {
    Painter painter = new Painter(scene, scale);
    List<String> lines = captionLines();
    int width = painter.width();
    StringBuilder svg = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      width = Math.max(width, pixels(lines.get(i), 20) + 12);
      svg.append(
          Words.format(
              "<text x='8' y='%d' font-size='20' font-weight='bold' text-anchor='start'>%s</text>",
              (captionRoom - lines.size() + i + 1) * LINE_HEIGHT - 2, Html.escape(lines.get(i))));
    }
    int top = captionRoom == 0 ? 0 : captionRoom * LINE_HEIGHT + 4;
    svg.append(new Sprite(String.join("", painter.parts()), 0, top).placed());
    return new Image(svg.toString(), top + painter.height(), painter.layout(top, width));
  }
}
