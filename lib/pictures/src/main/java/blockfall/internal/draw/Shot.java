package blockfall.internal.draw;

import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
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
    public String placed() {
      return "<g transform='translate(" + x + " " + y + ")'>" + svg + "</g>";
    }
  }

  /**
   * One picture. Those with the same key are of one board, and have the same number of rows.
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
    /** Returns the picture as an image, at a share of its size. Each shape is stored once. */
    public String html(double scale) {
      List<String> shapes = new ArrayList<>();
      StringBuilder svg = new StringBuilder(backdrop + "<defs>");
      StringBuilder uses = new StringBuilder();
      for (Sprite sprite :
          Stream.concat(tiles.stream().flatMap(List::stream), marks.stream()).toList()) {
        if (!shapes.contains(sprite.svg)) {
          svg.append("<g id='" + shapes.size() + "'>" + sprite.svg + "</g>");
          shapes.add(sprite.svg);
        }
        int shape = shapes.indexOf(sprite.svg);
        uses.append(Words.format("<use href='#%d' x='%d' y='%d'/>", shape, sprite.x, sprite.y));
      }
      return Html.svg(svg + "</defs>" + uses + "</svg>", (int) (width * scale), alt);
    }
  }

  /** Returns the width of its pictures together. */
  public int width() {
    return panels.stream().mapToInt(Panel::width).sum();
  }
}
