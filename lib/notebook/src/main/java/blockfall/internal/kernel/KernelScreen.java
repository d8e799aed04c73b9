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
    Progress.Bar bar =
        new Progress.Bar() {
          private boolean cleared;

          @Override
          public synchronized void show(String label, double fraction) {
            if (cleared) {
              return;
            }
            long percent = Math.round(100 * fraction);
            String element =
                "<progress class=\"blockfall-progress\" max=\"100\" value=\""
                    + percent
                    + "\"></progress> ";
            send(
                id,
                new Drawing(
                    Html.block("font-size:16px", element + Html.escape(label)),
                    label + " (" + percent + "%)"));
          }

          @Override
          public synchronized void clear() {
            if (!cleared) {
              cleared = true;
              send(id, NO_BAR);
            }
          }
        };
    CellEnd.defer(bar::clear);
    return bar;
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
