package blockfall.internal.draw;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * Something drawn, as HTML that needs no network and as plain text.
 *
 * @param frames kept so that boards can be lined up again; empty for anything else
 * @param stills the frames that a file of it would hold
 */
public record Drawing(String html, String text, List<Frame> frames, List<Frame> stills) {
  /** Makes one that is not a row of boards. */
  public Drawing(String html, String text) {
    this(html, text, List.of(), List.of());
  }

  /** Sets frames in a row that wraps, with equal room for their captions. */
  public static Drawing of(List<Frame> frames) {
    int lines = Frame.captionRoom(frames);
    String html =
        Html.block("", frames.stream().map(frame -> frame.html(lines)).collect(joining()));
    List<String> captions = frames.stream().map(Frame::caption).toList();
    List<String> texts = frames.stream().map(frame -> frame.scene().text).toList();
    return new Drawing(html, TextLayout.sideBySide(captions, texts), frames, frames);
  }

  /** Draws one scene, large and with no caption. */
  public static Drawing of(Scene scene) {
    return of(List.of(new Frame("", scene, 1)));
  }

  /** Sets drawings in a row. */
  public static Drawing row(List<Drawing> drawings) {
    if (drawings.stream().noneMatch(drawing -> drawing.frames.isEmpty())) {
      return of(drawings.stream().flatMap(one -> one.frames.stream()).map(Frame::inStrip).toList());
    }
    String style = "display:inline-block;vertical-align:top;margin-right:24px";
    return new Drawing(
        drawings.stream().map(drawing -> Html.block(style, drawing.html)).collect(joining()),
        drawings.stream().map(Drawing::text).collect(joining("\n\n")));
  }

  /** Returns this drawing under a title. */
  public Drawing withTitle(String title) {
    if (frames.size() == 1) {
      return of(List.of(new Frame(title, frames.get(0).scene(), frames.get(0).scale())));
    }
    String heading = Html.block("font-size:20px;font-weight:bold;margin:4px 0", Html.escape(title));
    return new Drawing(heading + html, title + "\n" + text, List.of(), stills);
  }

  /** Returns this drawing above a note, unless that is empty. */
  public Drawing withNote(String note) {
    return note.isEmpty()
        ? this
        : new Drawing(html + Html.note(note), text + "\n\n" + note, List.of(), stills);
  }
}
