package blockfall.internal.engine.monomino;

import blockfall.internal.Require;
import blockfall.internal.engine.states.OneBoardGame;
import blockfall.internal.engine.states.OneBoardGame.Player;
import blockfall.internal.engine.states.StateTable;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A strategy at its board. One that needs to see a {@link Board} has one kept up for it. */
final class Seat {
  final Stack stack;

  final @Nullable Stack spare;
  private final OneBoardGame side;
  private final @Nullable StateTable everyMove;
  private Board board;
  private int state;

  /** With a table of every move, boards are looked up. Without one, the rules make them. */
  Seat(OneBoardGame side, @Nullable StateTable everyMove) {
    this.side = side;
    this.everyMove = everyMove;
    stack = new Stack(side.empty(), side.gravity());
    spare = side.player() == Player.GREEDY ? new Stack(side.empty(), side.gravity()) : null;
    board = side.empty();
  }

  void clear() {
    stack.clear();
    board = side.empty();
    state = 0;
  }

  /** Plays a drawn move, in the strategy's column if there is one, and returns the column. */
  int play(int drawn, RandomGenerator coins) {
    int type = Stack.type(drawn);
    if (!side.isAsked()) {
      int move = spare == null ? drawn : stack.greedy(drawn, spare);
      stack.play(move);
      return Stack.column(move);
    }
    Require.notInterrupted();
    int column = side.choose(board, type, coins);
    int points = stack.points();
    stack.play(Stack.move(type, column));
    if (everyMove == null) {
      Block block = new Block(type, 0, column);
      board = stack.points() > points ? board.turn(block).after() : board.move(block).lightZone();
      board = board.simplified();
    } else {
      int move = StateTable.moveNumber(type, column, board.width());
      state = everyMove.next[state * everyMove.moves + move];
      board = everyMove.boards.get(state);
    }
    return column;
  }
}
