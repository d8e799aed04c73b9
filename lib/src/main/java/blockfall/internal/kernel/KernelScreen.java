package blockfall.internal.kernel;

import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import blockfall.internal.task.Progress;
import blockfall.internal.task.Screen;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * A notebook, through the kernel's two display functions.
 *
 * @param display shows a drawing and returns an id for it
 * @param update replaces the drawing with that id
 */
public record KernelScreen(Function<Drawing, String> display, BiConsumer<String, Drawing> update)
    implements Screen {
  private static final Drawing NO_BAR =
      new Drawing("<span class=\"blockfall-progress\"></span>", "");

  @Override
  public void show(String html, String text) {
    var unusedId = display.apply(new Drawing(html, text));
  }

  @Override
  public Progress.Bar newBar() {
    String id = display.apply(NO_BAR);
    return new Progress.Bar() {
      @Override
      public void show(String label, double fraction) {
        long percent = Math.round(100 * fraction);
        String bar =
            "<progress class=\"blockfall-progress\" max=\"100\" value=\""
                + percent
                + "\"></progress> ";
        send(
            id,
            new Drawing(
                Html.block("font-size:16px", bar + Html.escape(label)),
                label + ": " + percent + "%"));
      }

      @Override
      public void clear() {
        send(id, NO_BAR);
      }
    };
  }

  /** An interrupted thread cannot write to the kernel's socket, so the flag is put aside. */
  private void send(String id, Drawing drawing) {
    boolean interrupted = Thread.interrupted();
    update.accept(id, drawing);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
