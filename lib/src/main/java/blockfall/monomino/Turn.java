package blockfall.monomino;

import blockfall.grid.Phase;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * What one block does to one board. The order of the phases is written here and nowhere else.
 *
 * <pre>{@code
 * Turn turn = Board.parse("....\n....\n<>..").turn(new Block(2, 0, 2));
 * turn.points();        // 1
 * turn.after().tiles(); // 0
 * }</pre>
 */
public final class Turn {
  record Change(Phase phase, Board before, Board after) {}

  private final List<Change> changes = new ArrayList<>();
  private final Board after;
  private final int points;
  private final int droppedLines;
  private final int droppedTiles;

  Turn(Board start, Block block) {
    Board board = note(Phase.MOVE, start, start.move(block));
    int cleared = 0;
    // When whole lines shift this runs at most once. When pieces fall they can fill another line.
    for (int full = board.fullLines().size(); full > 0; full = board.fullLines().size()) {
      cleared += full;
      board = note(Phase.DELETE, board, board.delete());
      board = note(Phase.GRAVITY, board, board.gravity());
    }
    points = cleared;
    droppedLines = board.lightLines();
    after = droppedLines == 0 ? board : note(Phase.LIGHT_ZONE, board, board.lightZone());
    droppedTiles = droppedLines == 0 ? 0 : board.tiles() - after.tiles();
  }

  private Board note(Phase phase, Board from, Board to) {
    if (!from.equals(to)) {
      changes.add(new Change(phase, from, to));
    }
    return to;
  }

  /** Returns the board when the turn is over. */
  public Board after() {
    return after;
  }

  /** Returns the number of full lines deleted. */
  public int points() {
    return points;
  }

  /** Returns the number of lines that the light zone pushed over the wall. */
  public int droppedLines() {
    return droppedLines;
  }

  /** Returns the number of tiles in those lines. */
  public int droppedTiles() {
    return droppedTiles;
  }

  List<Change> changes() {
    return changes;
  }

  @Override
  public String toString() {
    return Words.count(points, "point")
        + ", "
        + Words.count(droppedLines, "line")
        + " dropped\n"
        + after;
  }
}
