package blockfall.view;

import blockfall.internal.Require;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Frame;
import blockfall.internal.draw.Look;
import blockfall.internal.image.Images;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Something drawn, as HTML that needs no network and as plain text. {@link Pictures} makes them. As
 * the last expression of a cell it shows itself.
 */
public class Picture {
  final @Nullable Function<Look, Drawing> inLook; // draws it again, for Pictures.plain
  private final Supplier<Drawing> maker;

  Picture(Drawing drawing) {
    this(drawing, null);
  }

  Picture(Drawing drawing, @Nullable Function<Look, Drawing> inLook) {
    this.inLook = inLook;
    this.maker = () -> drawing;
  }

  /** Makes one that is drawn afresh each time that it is shown, as a widget is. */
  Picture(Look look, Function<Look, Drawing> inLook) {
    this.inLook = inLook;
    this.maker = () -> inLook.apply(look);
  }

  final Drawing drawing() {
    return maker.get();
  }

  /** Returns a piece of HTML with every image inside it. */
  public String html() {
    return drawing().html();
  }

  /** Writes a board, a row of boards or a filmstrip to a file whose name ends in .png or .svg. */
  public void save(Path file) {
    String fault =
        "This picture cannot be saved. Expected a board, a row of boards or a filmstrip. A chart"
            + " has a save method of its own, and draw(trace) gives a player's filmstrip.";
    List<Frame> stills = drawing().stills();
    Require.that(!stills.isEmpty(), fault);
    String svg = Frame.sheet(stills);
    Images.save(file, () -> svg, () -> Images.png(svg));
  }

  /** Writes the picture to the file with that name, as {@link #save(Path)} does. */
  public void save(String file) {
    save(Path.of(file));
  }

  /** Returns the plain-text form. */
  @Override
  public String toString() {
    return drawing().text();
  }
}
