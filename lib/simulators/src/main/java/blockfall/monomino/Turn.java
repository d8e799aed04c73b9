package blockfall.monomino;

import blockfall.grid.Phase;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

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
  /** What one phase did to the board. */
  record Change(Phase phase, Board before, Board after) {
    int points() {
      return phase == Phase.DELETE ? before.fullLines().size() : 0;
    }
  }

  private final Board start;
  private final List<Change> changes = new ArrayList<>();

  Turn(Board start, Block block) {
    this.start = start;
    play(Phase.MOVE, board -> board.move(block));
    // When whole lines shift this runs at most once. When pieces fall they can fill another line.
    while (!after().fullLines().isEmpty()) {
      play(Phase.DELETE, Board::delete);
      play(Phase.GRAVITY, Board::gravity);
    }
    play(Phase.LIGHT_ZONE, Board::lightZone);
  }

  /** Returns the board when the turn is over. */
  public Board after() {
    return changes.isEmpty() ? start : last().after();
  }

  /** Returns the number of full lines deleted. */
  public int points() {
    int points = 0;
    for (Change change : changes) {
      points += change.points();
    }
    return points;
  }

  /** Returns the number of lines that the light zone pushed over the wall. */
  public int droppedLines() {
    return last().phase() == Phase.LIGHT_ZONE ? last().before().lightLines() : 0;
  }

  /** Returns the number of tiles in those lines. */
  public int droppedTiles() {
    return last().phase() == Phase.LIGHT_ZONE ? last().before().tiles() - after().tiles() : 0;
  }

  /** Returns the phases that did something. The first is always the move. */
  List<Change> changes() {
    return changes;
  }

  private void play(Phase phase, UnaryOperator<Board> rule) {
    Board before = after();
    Board after = rule.apply(before);
    if (!after.equals(before)) {
      changes.add(new Change(phase, before, after));
    }
  }

  private Change last() {
    return changes.get(changes.size() - 1);
  }

  @Override
  public String toString() {
    String dropped = Words.count(droppedLines(), "line") + " dropped";
    return Words.count(points(), "point") + ", " + dropped + "\n" + after();
  }
}
