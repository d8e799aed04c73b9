package blockfall.experiment;

import blockfall.internal.engine.dealing.Mix;
import blockfall.internal.engine.states.Planner;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Turn;
import java.util.Arrays;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** The strategies that come with the library. Being an enum, they print their names in a sweep. */
enum StockStrategy implements Strategy {
  RANDOM {
    @Override
    public int column(Board board, int type, RandomGenerator random) {
      return random.nextInt(Mix.columns(type, board.width()));
    }
  },

  GREEDY {
    @Override
    public int column(Board board, int type, RandomGenerator random) {
      int best = 0;
      int[] bestMerits = {-1};
      for (int column = 0; column < Mix.columns(type, board.width()); column++) {
        Turn turn = board.turn(new Block(type, 0, column));
        int[] merits = {turn.points(), -turn.droppedTiles()};
        if (Arrays.compare(merits, bestMerits) > 0) {
          best = column;
          bestMerits = merits;
        }
      }
      return best;
    }
  },

  PERFECT {
    @Override
    public int column(Board board, int type, RandomGenerator random) {
      return Planner.bestStrategy(board.emptied(), Mix.EVEN).column(board, type, random);
    }
  };

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
