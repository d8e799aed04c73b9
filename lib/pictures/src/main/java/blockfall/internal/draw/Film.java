package blockfall.internal.draw;

import java.util.List;

/**
 * Frames to show in a strip or in the player.
 *
 * @param note says what has been left out, or is empty
 */
public record Film(List<Frame> frames, String note) {
  /** Sets the frames side by side. */
  public Drawing strip() {
    return Drawing.of(frames).withNote(note);
  }
}
