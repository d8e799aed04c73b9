package blockfall.view;

import blockfall.grid.Cell;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.kernel.Widgets;
import blockfall.internal.live.ArrayPlay;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game on an array, to play in a notebook. {@link Live#playable} makes one.
 *
 * <pre>{@code
 * playable(board).withButton("Left", b -> slideLeft(b)).withButton("Right", b -> slideRight(b))
 * }</pre>
 */
public final class Playable<T> extends Picture {
  private final T board;
  private final @Nullable Consumer<Cell> click;
  private final Map<String, Consumer<T>> buttons;

  Playable(T board, @Nullable Consumer<Cell> click, Map<String, Consumer<T>> buttons) {
    super(
        board instanceof int[][] || board instanceof long[][] ? Look.plain(0) : Look.PLAIN,
        look -> Widgets.show(new ArrayPlay<>(board, look, click, buttons)));
    String fault =
        "Cannot play on %s. Expected a Monomino, a Friends, or an array of numbers, letters or"
            + " booleans.";
    Require.that(
        board.getClass().isArray() && LabelledArray.takes(board), fault, Words.kind(board));
    this.board = board;
    this.click = click;
    this.buttons = buttons;
  }

  /**
   * Adds a button that changes the board. If its name is Left, Right, Up, Down, Space or one
   * letter, that key presses it.
   */
  public Playable<T> withButton(String name, Consumer<T> action) {
    Map<String, Consumer<T>> more = new LinkedHashMap<>(buttons);
    more.put(name, action);
    return new Playable<>(board, click, more);
  }
}
