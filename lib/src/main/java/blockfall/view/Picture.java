package blockfall.view;

import blockfall.internal.draw.Drawing;

/**
 * Something drawn, as HTML that needs no network and as plain text. {@link Pictures} makes them. As
 * the last expression of a cell it shows itself.
 */
public final class Picture {
  final Drawing drawing;

  Picture(Drawing drawing) {
    this.drawing = drawing;
  }

  /** Returns a piece of HTML with every image inside it. */
  public String html() {
    return drawing.html();
  }

  /** Returns the plain-text form. */
  @Override
  public String toString() {
    return drawing.text();
  }
}
