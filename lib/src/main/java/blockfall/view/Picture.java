package blockfall.view;

import static java.util.stream.Collectors.joining;

import blockfall.internal.report.Part;
import java.util.List;

/**
 * Something drawn, as HTML that needs no network and as plain text. {@link Pictures} makes them. As
 * the last expression of a cell it shows itself.
 */
public final class Picture {
  private final String html;
  private final String text;
  private final List<Frame>
      frames; // kept so that pictures can be lined up again; empty if not boards

  Picture(String html, String text) {
    this(html, text, List.of());
  }

  private Picture(String html, String text, List<Frame> frames) {
    this.html = html;
    this.text = text;
    this.frames = frames;
  }

  /** Sets frames in a row that wraps, with equal room for their captions. */
  static Picture of(List<Frame> frames) {
    int lines = frames.stream().mapToInt(frame -> frame.captionLines().size()).max().orElse(0);
    return new Picture(
        Html.block("", frames.stream().map(frame -> frame.html(lines)).collect(joining())),
        Part.sideBySide(
            frames.stream().map(Frame::caption).toList(),
            frames.stream().map(frame -> frame.scene().text).toList()),
        frames);
  }

  Picture withNote(String note) {
    return note.isEmpty() ? this : new Picture(html + Html.note(note), text + "\n\n" + note);
  }

  List<Frame> frames() {
    return frames;
  }

  /** Returns a piece of HTML with every image inside it. */
  public String html() {
    return html;
  }

  /** Returns the plain-text form. */
  @Override
  public String toString() {
    return text;
  }
}
