package blockfall.internal.live;

import blockfall.grid.Cell;
import blockfall.internal.Require;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a widget shows at one moment, and what its controls do. Its fields are sent to live.js, and
 * live.d.ts describes them; the transient ones stay in Java.
 */
@SuppressWarnings("UnusedVariable") // read by the page
public final class View {
  /** A picture, as HTML. Several are shown one after another. */
  private record Slide(String caption, String html) {}

  private record Button(String label, String key, boolean enabled, boolean chosen) {}

  private record Slider(String label, int at, int last) {}

  private record Text(String label, String text) {}

  private final List<Slide> slides = new ArrayList<>();
  private final List<Button> buttons = new ArrayList<>();
  private Frame.@Nullable Layout cells; // of the first image
  private @Nullable Slider slider;
  private @Nullable Text copy;
  private int first; // the slide to begin with
  private String help = "";
  private String message = "";
  private final List<Widget.Action> hears = new ArrayList<>();
  private final transient List<Consumer<Cell>> cellActions = new ArrayList<>();
  private final transient List<Runnable> buttonActions = new ArrayList<>();
  private transient IntConsumer slide = place -> {};
  private transient Drawing still = new Drawing("", "");

  View picture(String caption, Drawing drawing) {
    slides.add(new Slide(caption, drawing.html()));
    still = drawing;
    List<Frame> frames = drawing.frames();
    cells = frames.isEmpty() ? null : frames.get(0).layout(frames.size() > 1 ? 1 : 0);
    return this;
  }

  /** Begins with the last picture, because the others have been shown. */
  View atTheEnd() {
    first = slides.size() - 1;
    return this;
  }

  View on(Widget.Action action, Consumer<Cell> response) {
    hears.add(action);
    cellActions.add(response);
    return this;
  }

  View button(String label, String key, boolean enabled, Runnable action) {
    buttons.add(new Button(label, key, enabled, false));
    buttonActions.add(enabled ? action : () -> {});
    return this;
  }

  /** Adds the buttons that go back, given the number of moves and what keeps the first so many. */
  View undo(int moves, IntConsumer keep) {
    return button("Undo", "Backspace", moves > 0, () -> keep.accept(moves - 1))
        .button("Start again", "", moves > 0, () -> keep.accept(0));
  }

  /** Adds one of several buttons, of which one is chosen. */
  View choice(String label, String key, boolean chosen, Runnable action) {
    buttons.add(new Button(label, key, true, chosen));
    buttonActions.add(action);
    return this;
  }

  View slider(String label, int at, int last, IntConsumer action) {
    slider = new Slider(label, at, last);
    slide = place -> action.accept(Require.between("a place on the slider", place, 0, last));
    return this;
  }

  /** Offers a text to copy. */
  View text(String label, String text) {
    copy = new Text(label, text);
    return this;
  }

  View help(String sentence) {
    help = sentence;
    return this;
  }

  /** Sets the HTML under the picture. */
  View message(String html) {
    message = html;
    return this;
  }

  /** Says why the last event could not be answered. */
  public void fail(String reason) {
    message = Call.alert(reason);
  }

  /** Does what the reader has asked of this view. */
  public void respond(Widget.Action action, int row, int column, int number) {
    if (action == Widget.Action.PRESS && 0 <= number && number < buttons.size()) {
      buttonActions.get(number).run();
    } else if (action == Widget.Action.SLIDE) {
      slide.accept(number);
    } else if (hears.contains(action)) {
      cellActions.get(hears.indexOf(action)).accept(new Cell(row, column));
    }
  }

  /** Returns the last picture, for where nothing can be played. */
  public Drawing still() {
    Drawing titled = slider == null ? still : still.withTitle(slider.label);
    return new Drawing(titled.html() + message, titled.text());
  }
}
