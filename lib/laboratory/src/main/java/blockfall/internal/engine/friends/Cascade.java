package blockfall.internal.engine.friends;

import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.internal.Require;
import java.util.function.IntConsumer;

/**
 * Friends 4 Block on a board of any size, under any match rule and gravity. One object plays one
 * board at a time, and reuses its arrays.
 */
public final class Cascade {
  /** What a whole game came to. */
  public record Result(int removed, int rounds, int firstRound) {}

  final Columns board;

  private final Matcher matcher;
  private final boolean shiftsLines; // letters are never joined, so pieces fall as tiles do

  Cascade(int rows, int columns, int kinds, MatchRule rule, Gravity gravity) {
    board = new Columns(rows, columns, kinds);
    matcher = Matcher.of(rule, board);
    shiftsLines = gravity == Gravity.LINES;
  }

  /** Plays a full board under the judge's rules, given as rows of capital letters from the top. */
  public static Result play(char[][] rows) {
    Cascade cascade =
        new Cascade(rows.length, rows[0].length, 26, MatchRule.SQUARES, Gravity.TILES);
    Columns board = cascade.board;
    for (int row = 0; row < board.rows; row++) {
      for (int column = 0; column < board.columns; column++) {
        board.set(row, column, rows[row][column] - 'A');
      }
    }
    return cascade.play(points -> {});
  }

  /** Plays a full board of the letters that have been set, and tells of each round's points. */
  Result play(IntConsumer watcher) {
    board.fill();
    int removed = 0;
    int firstRound = 0;
    for (int rounds = 0; ; rounds++) {
      Require.notInterrupted();
      matcher.mark();
      int points = shiftsLines ? board.shiftLines() : board.closeUp();
      if (points == 0) {
        return new Result(removed, rounds, firstRound);
      }
      watcher.accept(points);
      removed += points;
      firstRound = rounds == 0 ? points : firstRound;
    }
  }
}
