package blockfall.internal.kernel;

import blockfall.internal.Words;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import blockfall.internal.task.Progress;
import blockfall.internal.task.Screen;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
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

  private static final String BAR =
      "<progress class=\"blockfall-progress\" max=\"100\" value=\"%d\"></progress> %s";

  @Override
  public void show(String html, String text) {
    var unusedId = display.apply(new Drawing(html, text));
  }

  /**
   * After an interrupt the kernel drops what the cell's thread sends, so it clears the bar itself.
   */
  @Override
  public Progress.Bar newBar() {
    Progress.Bar bar = new Bar();
    try {
      Object io =
          LiveNotebook.joined().map(notebook -> notebook.kernel().getIO().display).orElse(null);
      if (io != null && LiveNotebook.field(io, "env") instanceof ShellReplyEnvironment cell) {
        cell.defer(bar::clear);
      }
    } catch (ReflectiveOperationException anotherKernel) {
      // The bar's owner will do it a moment later.
    }
    return bar;
  }

  private final class Bar implements Progress.Bar {
    private final String id = display.apply(NO_BAR);
    private boolean cleared;

    @Override
    public void show(String label, double fraction) {
      long percent = Math.round(100 * fraction);
      String html = Html.block("font-size:16px", Words.format(BAR, percent, Html.escape(label)));
      send(new Drawing(html, label + " (" + percent + "%)"));
    }

    @Override
    public synchronized void clear() {
      send(NO_BAR);
      cleared = true;
    }

    /** An interrupted thread cannot write to the kernel's socket, so the flag is put aside. */
    private synchronized void send(Drawing drawing) {
      boolean interrupted = Thread.interrupted();
      if (!cleared) {
        update.accept(id, drawing);
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
