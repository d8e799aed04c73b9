package blockfall.internal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the player shows at one step.
 *
 * @param caption its parts, which are shown one after another
 * @param code the listing beside the pictures, which is empty in a film of the rules
 * @param line the marked line, from 1
 * @param depth how many calls are waiting for this line
 * @param changed the names of the arrays that have just changed
 */
public record Shot(
    List<String> caption,
    String status,
    List<Panel> panels,
    List<String> code,
    int line,
    List<String> variables,
    int depth,
    List<String> changed) {

  /** A piece of SVG, and how far it is moved. */
  public record Sprite(String svg, int x, int y) {
    String placed() {
      return "<g transform='translate(" + x + " " + y + ")'>" + svg + "</g>";
    }
  }

  /**
   * One picture. The player stores only the tiles that differ from those of the last panel with the
   * same key.
   *
   * @param backdrop the opening of the SVG, and all that lies under the tiles
   * @param tiles row by row
   */
  public record Panel(
      int key,
      int width,
      String backdrop,
      List<List<Sprite>> tiles,
      List<Sprite> marks,
      String alt) {
    /** Returns the picture as an image, at a share of its size. */
    public String html(double scale) {
      Map<String, Integer> shapes = new LinkedHashMap<>();
      StringBuilder uses = new StringBuilder();
      for (Sprite sprite :
          Stream.concat(tiles.stream().flatMap(List::stream), marks.stream()).toList()) {
        int shape = shapes.computeIfAbsent(sprite.svg, unused -> shapes.size());
        uses.append(Words.format("<use href='#%d' x='%d' y='%d'/>", shape, sprite.x, sprite.y));
      }
      String defined =
          shapes.entrySet().stream()
              .map(shape -> "<g id='" + shape.getValue() + "'>" + shape.getKey() + "</g>")
              .collect(joining());
      String svg = backdrop + "<defs>" + defined + "</defs>" + uses + "</svg>";
      return Html.image("image/svg+xml", svg.getBytes(UTF_8), (int) (width * scale), alt);
    }
  }

  static Shot of(Frame frame) {
    Painter painter = new Painter(frame.scene(), 1.0);
    List<Sprite> parts = painter.parts().stream().map(part -> new Sprite(part, 0, 0)).toList();
    Panel panel =
        new Panel(
            0,
            painter.width(),
            Painter.head(painter.width(), painter.height()),
            List.of(),
            parts,
            frame.alt());
    return new Shot(
        List.of(frame.caption()),
        frame.scene().score.place() == Scene.Place.NOWHERE ? "" : frame.scene().score.toString(),
        List.of(panel),
        List.of(),
        0,
        List.of(),
        0,
        List.of());
  }
}
