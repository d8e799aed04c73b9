package blockfall.internal.engine.friends;

import blockfall.friends.Groups;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.Require;
import blockfall.internal.engine.Engine;
import blockfall.internal.task.Seeded;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Plays the random boards of one setting, by a {@link Cascade} or its packed form. */
public record FriendsEngine(
    long seed, int rows, int columns, int kinds, MatchRule rule, Gravity gravity)
    implements Engine {
  /** The names of what {@link #play} returns for a game. */
  public static final List<String> MEASURES = List.of("removed", "rounds", "first_round", "tiles");

  private static final int TILES_PER_REPORT = 10_000;

  /** Tells whether the match rule is someone's own, which must be asked in every round. */
  public boolean asksRule() {
    return !rule.equals(MatchRule.SQUARES) && !(rule instanceof Groups);
  }

  @Override
  public double[] play(int first, int count, DoubleConsumer played) {
    IntFunction<Cascade.Result> player = player();
    double[] values = new double[count * MEASURES.size()];
    int perReport = asksRule() ? 1 : 1 + TILES_PER_REPORT / (rows * columns);
    for (int done = 0, at = 0; done < count; ) {
      Require.notInterrupted();
      int games = Math.min(perReport, count - done);
      for (int i = 0; i < games; i++) {
        Cascade.Result result = player.apply(first + done++);
        values[at++] = result.removed();
        values[at++] = result.rounds();
        values[at++] = result.firstRound();
        values[at++] = rows * columns - result.removed();
      }
      played.accept(games);
    }
    return values;
  }

  /** Returns a game's board before its first round. */
  public Grid deal(int game) {
    Columns board = new Columns(rows, columns, kinds);
    new Letters(kinds, board).deal(new Seeded(seed, game));
    return board.grid();
  }

  /** Plays one game, and tells of each round's points. */
  public void watch(int game, IntConsumer watcher) {
    Cascade cascade = cascade();
    new Letters(kinds, cascade.board).deal(new Seeded(seed, game));
    cascade.play(watcher);
  }

  /**
   * Returns, for one thread, what gives the tiles removed from a board. The board is a number in
   * base {@code kinds}, one digit to a tile.
   */
  public IntUnaryOperator numberedBoards() {
    Cascade cascade = cascade();
    Columns board = cascade.board;
    return number -> {
      int rest = number;
      for (int column = 0; column < columns; column++) {
        for (int row = 0; row < rows; row++) {
          board.set(row, column, rest % kinds);
          rest /= kinds;
        }
      }
      return cascade.play(points -> {}).removed();
    };
  }

  private IntFunction<Cascade.Result> player() {
    if (rule.equals(MatchRule.SQUARES)
        && gravity != Gravity.LINES
        && PackedCascade.covers(rows, columns, kinds)) {
      PackedCascade packed = new PackedCascade(rows, columns, kinds);
      return game -> packed.play(new Seeded(seed, game));
    }
    Cascade cascade = cascade();
    Letters letters = new Letters(kinds, cascade.board);
    return game -> {
      letters.deal(new Seeded(seed, game));
      return cascade.play(points -> {});
    };
  }

  private Cascade cascade() {
    return new Cascade(rows, columns, kinds, rule, gravity);
  }
}
