package blockfall.internal.engine.states;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.engine.dealing.Mix;
import blockfall.internal.engine.states.OneBoardGame.Chooser;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import blockfall.monomino.Board;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the best play on one board, by looking ever further ahead in its table of moves. */
public record Planner(StateTable table, Mix mix, int width) {
  private static final double SAME = 1e-9;
  private static final int MOST_SWEEPS = 5000;
  private static final Cache<List<Object>, Chooser> RECENT =
      CacheBuilder.newBuilder().maximumSize(8).concurrencyLevel(1).build();

  public Planner(Board empty, Mix mix) {
    this(
        StateTable.ofEveryMove(empty).orElseThrow(() -> StateTable.tooManyStates(empty)),
        mix,
        empty.width());
  }

  public static Chooser bestStrategy(Board empty, Mix mix) {
    return RECENT
        .asMap()
        .computeIfAbsent(List.of(empty, mix), unused -> new Planner(empty, mix).bestStrategy());
  }

  /** Returns the best expected score from the empty board when exactly that many blocks come. */
  public double bestScore(int blocks) {
    double[] value = new double[table.states()];
    try (Progress progress =
        Context.current().progress("Looking " + Words.count(blocks, "block") + " ahead")) {
      for (int block = 0; block < blocks; block++) {
        value = lookAhead(table.points, value);
        progress.count(block + 1, blocks);
      }
    }
    return value[0];
  }

  /** Counts the states from which no line need ever be dropped, whichever types of the mix come. */
  public int safeStates() {
    int[] gain = Arrays.stream(table.droppedLines).map(lines -> -lines).toArray();
    double[] value = new double[table.states()]; // 0 while a state is not known to be unsafe
    double[] before;
    do {
      before = value;
      value = Arrays.stream(lookAhead(gain, before)).map(Math::signum).toArray();
    } while (!Arrays.equals(before, value));
    return (int) Arrays.stream(value).filter(v -> v == 0).count();
  }

  /**
   * Every tile ends in a full line or over the wall, so to drop the fewest is to score the most.
   * Among the moves that do, this takes those that keep the board emptiest, and so score soonest.
   */
  private Chooser bestStrategy() {
    int[] gain = tidinessWithoutWaste();
    double[] value = longRunValues(gain);
    Map<Board, int[]> columns = new HashMap<>();
    for (int state = 0; state < table.states(); state++) {
      int[] best = new int[3];
      for (int type = 1; type <= 3; type++) {
        best[type - 1] = bestColumn(state, type, gain, value);
      }
      columns.put(table.boards.get(state), best);
    }
    return (board, type, random) -> {
      int[] best = columns.get(board.simplified());
      if (best == null) {
        String fault = "Perfect play knows the green boards that a game can reach between turns";
        throw Require.refusal(fault + ", and this is not one:\n%s", board);
      }
      return best[Require.between("a block's type", type, 1, 3) - 1];
    };
  }

  /**
   * Relative value iteration. Going half way in each sweep keeps a cycle from swinging for ever.
   */
  private double[] longRunValues(int[] gain) {
    double[] value = new double[table.states()];
    double change = 1;
    try (Progress progress = Context.current().progress("Working out perfect play")) {
      for (int sweep = 0; sweep < MOST_SWEEPS && change > SAME / 100; sweep++) {
        double[] ahead = lookAhead(gain, value);
        change = 0;
        for (int state = 0; state < value.length; state++) {
          double step = (ahead[state] - ahead[0] - value[state]) / 2;
          value[state] += step;
          change = Math.max(change, Math.abs(step));
        }
        progress.working();
      }
    }
    return value;
  }

  /**
   * Returns each state's worth with one more block to come: chance picks the type, we the column.
   */
  private double[] lookAhead(int[] gain, double[] value) {
    Require.notInterrupted();
    double[] ahead = new double[value.length];
    for (int type = 1; type <= 3; type++) {
      double chance = mix.chance(type);
      for (int state = 0; state < value.length; state++) {
        int first = firstEntry(state, type);
        double best = Double.NEGATIVE_INFINITY;
        for (int entry = first; entry < first + Mix.columns(type, width); entry++) {
          best = Math.max(best, worth(entry, gain, value));
        }
        ahead[state] += chance * best;
      }
    }
    return ahead;
  }

  /** Returns the leftmost of the best columns. */
  private int bestColumn(int state, int type, int[] gain, double[] value) {
    int first = firstEntry(state, type);
    int best = first;
    for (int entry = first + 1; entry < first + Mix.columns(type, width); entry++) {
      if (worth(entry, gain, value) > worth(best, gain, value) + SAME) {
        best = entry;
      }
    }
    return best - first;
  }

  /** Charges each move for the tiles that it leaves, and forbids it if another would drop fewer. */
  private int[] tidinessWithoutWaste() {
    int[] gain = Arrays.stream(table.droppedTiles).map(tiles -> -tiles).toArray();
    double[] value = longRunValues(gain);
    int[] tidiness = Arrays.stream(table.next).map(state -> -table.tiles[state]).toArray();
    for (int state = 0; state < table.states(); state++) {
      for (int type = 1; type <= 3; type++) {
        int first = firstEntry(state, type);
        double best = worth(first + bestColumn(state, type, gain, value), gain, value);
        for (int entry = first; entry < first + Mix.columns(type, width); entry++) {
          if (worth(entry, gain, value) < best - SAME) {
            tidiness[entry] = Integer.MIN_VALUE;
          }
        }
      }
    }
    return tidiness;
  }

  private double worth(int entry, int[] gain, double[] value) {
    return gain[entry] + value[table.next[entry]];
  }

  private int firstEntry(int state, int type) {
    return state * table.moves + StateTable.moveNumber(type, 0, width);
  }
}
