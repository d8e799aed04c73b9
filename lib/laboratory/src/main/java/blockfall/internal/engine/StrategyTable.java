package blockfall.internal.engine;

import blockfall.internal.Words;
import blockfall.internal.engine.OneBoardGame.Player;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import blockfall.internal.task.Seeded;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Writes a strategy's answers into a table. That is sound only if they never change, so someone's
 * own strategy is then questioned again: about every position, and along random games, which meet
 * each position as often as it matters.
 *
 * <p>A strategy that passes q questions strays on fewer than about 3 moves in q. A run of n moves
 * has an interval that narrows as the root of n, so q grows as that root, and what could go unseen
 * stays far inside the interval.
 */
final class StrategyTable {
  private static final int LEAST_QUESTIONS = 200_000;
  private static final int QUESTIONS_PER_ROOT = 100;

  /** Thrown to learn that a strategy tosses coins, and so cannot be written into a table. */
  private static final class Tossed extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final OneBoardGame side;
  private final int[] types;
  private final List<Integer> columns = new ArrayList<>(); // by entry
  private boolean tossed;

  private StrategyTable(OneBoardGame side) {
    this.side = side;
    types = side.types();
  }

  /**
   * Returns the table, unless it has too many states or the strategy tosses coins.
   *
   * @param blocks the length of a game
   * @param allBlocks how many blocks will be played from the table
   */
  static Optional<StateTable> of(OneBoardGame side, long mostStates, int blocks, long allBlocks) {
    StrategyTable writer = new StrategyTable(side);
    try {
      Optional<StateTable> table =
          StateTable.explore(side.empty(), writer.types.length, mostStates, writer::note);
      if (table.isPresent() && side.player() == Player.OWN) {
        long questions = (long) (QUESTIONS_PER_ROOT * Math.sqrt((double) allBlocks));
        writer.question(table.get(), blocks, Math.max(LEAST_QUESTIONS, questions));
      }
      return table;
    } catch (Tossed e) {
      return Optional.empty();
    }
  }

  private Block note(Board board, int move) {
    int column = ask(board, move);
    columns.add(column);
    return new Block(types[move], 0, column);
  }

  private void question(StateTable table, int blocks, long questions) {
    long all = table.next.length + questions;
    long asked = 0;
    try (Progress progress = Context.current().progress("Checking the strategy")) {
      for (int entry = table.next.length - 1; entry >= 0; entry--) {
        askAgain(table, entry);
        progress.at(++asked, all);
      }
      RandomGenerator random = new Seeded(0, 0);
      double[] chances = side.chances();
      int state = 0;
      for (long turn = 1; turn <= questions; turn++) {
        int move = 0;
        for (double left = random.nextDouble(); move + 1 < chances.length; move++) {
          left -= chances[move];
          if (left < 0) {
            break;
          }
        }
        askAgain(table, state * table.moves + move);
        state = turn % blocks == 0 ? 0 : table.next[state * table.moves + move];
        progress.at(++asked, all);
      }
    }
  }

  private void askAgain(StateTable table, int entry) {
    Board board = table.boards.get(entry / table.moves);
    int column = ask(board, entry % table.moves);
    if (column != columns.get(entry)) {
      throw Unrepeatable.refusal(
          "strategy",
          Words.format(
              "For a block of type %d it chose column %d, and later column %d, on this board:\n%s",
              types[entry % table.moves], columns.get(entry), column, board));
    }
  }

  private int ask(Board board, int move) {
    RandomGenerator tripwire =
        () -> {
          tossed = true;
          throw new Tossed();
        };
    int column = side.choose(board, types[move], tripwire);
    if (tossed) {
      throw new Tossed(); // the strategy has caught the first one
    }
    return column;
  }
}
