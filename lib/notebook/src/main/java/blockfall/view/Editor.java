package blockfall.view;

import blockfall.internal.draw.Look;
import blockfall.internal.kernel.Widgets;
import blockfall.internal.live.Painting;

/** A position to paint with the mouse. {@link Live#editor} makes one. */
public final class Editor<T> extends Picture {
  private final Painting<T> painting;

  Editor(Painting<T> painting) {
    super(
        Look.COURSE, look -> Widgets.show(painting.drawnBy(board -> Subjects.scene(board, look))));
    this.painting = painting;
  }

  /** Returns the position as it has been painted so far. */
  public T board() {
    return painting.board();
  }
}
