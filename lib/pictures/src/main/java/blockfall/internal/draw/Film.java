package blockfall.internal.draw;

import blockfall.internal.Words;
import java.util.List;

/**
 * Frames to show in a strip or in the player.
 *
 * @param note says what has been left out, or is empty
 */
public record Film(List<Frame> frames, String note) {
  public static final int MOST_IN_A_STRIP = 24;
  private static final int MOST_BOARDS = 2000;
  private static final int MOST_PIECES = 200_000;

  /** Returns a film of any frames, or of as many of the first as a player has room for. */
  public static Film of(List<Frame> frames) {
    int count = 0;
    for (int pieces = 0; count < Math.min(frames.size(), MOST_BOARDS) && pieces < MOST_PIECES; ) {
      pieces += frames.get(count++).scene().pieces.size();
    }
    return first(count, frames);
  }

  /** Sets as many of the first frames side by side as fit on the page. */
  public static Drawing strip(List<Frame> frames) {
    int count = Math.min(frames.size(), MOST_IN_A_STRIP);
    return first(count, frames.stream().map(Frame::inStrip).toList()).strip();
  }

  private static Film first(int count, List<Frame> frames) {
    String note = "These are the first %,d of %,d boards. Pick others with subList(from, to).";
    return new Film(
        frames.subList(0, count),
        count == frames.size() ? "" : Words.format(note, count, frames.size()));
  }

  public Drawing strip() {
    return Drawing.of(frames).withNote(note);
  }
}
