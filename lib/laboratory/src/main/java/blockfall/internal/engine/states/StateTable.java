package blockfall.internal.engine.states;

import blockfall.internal.Require;
import blockfall.internal.engine.dealing.Mix;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Turn;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;

/**
 * Every position that one board can reach between turns, and where each move takes it. The entries
 * are found by playing the readable rules, so the table cannot disagree with them.
 *
 * <p>State 0 is the empty board. A move from a state has the entry {@code state * moves + move}.
 */
public final class StateTable {
  public static final int MOST_STATES = 100_000;

  /** Large boards are slow to play, so fewer of them are tried before giving up. */
  private static final int MOST_CELLS = 6_000_000;

  private static final Cache<Board, Optional<StateTable>> RECENT =
      CacheBuilder.newBuilder().maximumSize(8).concurrencyLevel(1).build();

  public final int moves;
  public final List<Board> boards;
  public final int[] next;
  public final int[] points;
  public final int[] droppedLines;
  public final int[] droppedTiles;
  public final int[] tiles; // by state

  private record Entry(int next, int points, int droppedLines, int droppedTiles) {}

  private StateTable(int moves, List<Board> boards, List<Entry> entries) {
    this.moves = moves;
    this.boards = boards;
    next = entries.stream().mapToInt(Entry::next).toArray();
    points = entries.stream().mapToInt(Entry::points).toArray();
    droppedLines = entries.stream().mapToInt(Entry::droppedLines).toArray();
    droppedTiles = entries.stream().mapToInt(Entry::droppedTiles).toArray();
    tiles = boards.stream().mapToInt(Board::tiles).toArray();
  }

  /** Returns every type in every legal column. The row does not matter to a green board. */
  public static List<Block> everyMove(int width) {
    List<Block> moves = new ArrayList<>();
    for (int type = 1; type <= 3; type++) {
      for (int column = 0; column < Mix.columns(type, width); column++) {
        moves.add(new Block(type, 0, column));
      }
    }
    return moves;
  }

  /** Returns a move's place in {@link #everyMove}. */
  public static int moveNumber(int type, int column, int width) {
    return (type - 1) * width - (type == 3 ? 1 : 0) + column;
  }

  public static Optional<StateTable> ofEveryMove(Board empty) {
    List<Block> moves = everyMove(empty.width());
    return RECENT
        .asMap()
        .computeIfAbsent(
            empty,
            unused -> explore(empty, moves.size(), states -> false, (on, i) -> moves.get(i)));
  }

  public static IllegalArgumentException tooManyStates(Board empty) {
    return Require.refusal(
        "These rules have too many states to solve exactly: a board %d wide and %d deep reaches"
            + " more than %,d under them. Estimate with run() or summary(), and a strategy"
            + " other than PERFECT.",
        empty.width(), empty.depth(), mostStates(empty));
  }

  /**
   * Searches breadth first from the empty board, until there are too many states or the caller
   * gives up.
   */
  static Optional<StateTable> explore(
      Board empty, int moves, IntPredicate givesUp, BiFunction<Board, Integer, Block> blockOf) {
    List<Board> boards = new ArrayList<>(List.of(empty));
    Map<Board, Integer> numbers = new HashMap<>(Map.of(empty, 0));
    List<Entry> entries = new ArrayList<>();
    try (Progress progress = Context.current().progress("Listing the positions of a board")) {
      for (int state = 0; state < boards.size(); state++) {
        progress.working();
        Board board = boards.get(state);
        for (int move = 0; move < moves; move++) {
          Turn turn = board.turn(blockOf.apply(board, move));
          Board after = turn.after().simplified();
          int next = numbers.computeIfAbsent(after, unseen -> boards.size());
          if (next == boards.size()) {
            boards.add(after);
          }
          entries.add(new Entry(next, turn.points(), turn.droppedLines(), turn.droppedTiles()));
        }
        if (boards.size() > mostStates(empty) || givesUp.test(boards.size())) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(new StateTable(moves, boards, entries));
  }

  public int states() {
    return boards.size();
  }

  private static int mostStates(Board empty) {
    return Math.min(MOST_STATES, MOST_CELLS / (empty.width() * empty.depth()));
  }
}
