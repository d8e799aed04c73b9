package blockfall.internal.live;

import blockfall.grid.Cell;
import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Look;
import blockfall.internal.exercise.Values;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Any game on an array that the reader's functions change. */
public final class ArrayPlay<T> implements Widget {

  private final T board;
  private final Look look;
  private final @Nullable Consumer<Cell> click;
  private final Map<String, Consumer<T>> buttons;
  private final Deque<Object> earlier = new ArrayDeque<>();
  private String message = "";

  /** Plays on the array itself, so that the next cell sees the position. */
  public ArrayPlay(
      T board, Look look, @Nullable Consumer<Cell> click, Map<String, Consumer<T>> buttons) {
    this.board = board;
    this.look = look;
    this.click = click;
    this.buttons = buttons;
  }

  @Override
  public View view() {
    View view =
        new View().picture("", Drawing.of(ArrayScenes.ofArray(board, look))).message(message);
    if (click != null) {
      view.help("Click a cell.").on(Action.CLICK, cell -> play(() -> click.accept(cell)));
    }
    buttons.forEach(
        (name, does) -> view.button(name, key(name), true, () -> play(() -> does.accept(board))));
    return view.undo(earlier.size(), this::keep);
  }

  /** Returns the browser's name for the key that a button is named after, if there is one. */
  private static String key(String name) {
    return name.matches("Left|Right|Up|Down")
        ? "Arrow" + name
        : name.equals("Space") ? " " : name.length() == 1 ? name : "";
  }

  private void keep(int moves) {
    while (earlier.size() > moves) {
      restore(earlier.pop());
    }
  }

  /** A move that fails is taken back. */
  private void play(Runnable move) {
    Object before = Values.copy(board);
    Call call = Call.of(Executors.callable(move), Call.QUICK);
    if (!call.finished()) {
      restore(before);
    } else if (!Objects.deepEquals(before, board)) {
      earlier.push(before);
    }
    message = call.html();
  }

  @SuppressWarnings("SuspiciousSystemArraycopy") // both are arrays of one type
  private void restore(Object position) {
    System.arraycopy(position, 0, board, 0, Array.getLength(position));
    message = "";
  }
}
