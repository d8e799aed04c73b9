package blockfall.internal.engine.monomino;

import blockfall.internal.Require;
import blockfall.internal.engine.Engine;
import blockfall.internal.engine.dealing.Deck;
import blockfall.internal.engine.dealing.Dice;
import blockfall.internal.engine.states.BothBoards;
import blockfall.internal.engine.states.OneBoardGame;
import blockfall.internal.engine.states.StateTable;
import blockfall.monomino.Block;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.function.ToIntFunction;

/**
 * Plays Monominodomino by looking each move up in a {@link StateTable}: two reads to a block.
 *
 * <p>Within a game each read must wait for the one before, and waiting is most of the cost. So
 * several games take turns, which gives the processor other reads to start in the meantime.
 */
public final class TableEngine implements Engine {
  // A board is one long. From the lowest bit: where its state's entries start, then its points and
  // its dropped lines. An entry is what a move adds to that, so a turn is one addition. An entry
  // fits in an int, and so the judge's table fits in a processor's second cache.
  private static final int POINTS_SHIFT = 22;
  private static final int LINES_SHIFT = 29;
  private static final int STATE = (1 << POINTS_SHIFT) - 1;
  private static final int POINTS = (1 << (LINES_SHIFT - POINTS_SHIFT)) - 1;

  /** So many turns bring too few tiles for the points to overflow their field. */
  private static final int STRETCH = 64;

  /** A card has green's move in its low half, blue's in the high, and this bit for a domino. */
  private static final int DOMINO = 1 << 15;

  private static final int GAMES = 4;

  private final long seed;
  private final int blocks;
  private final int width;
  private final Deck deck;
  private final BothBoards tables;
  private final int[] greenEntries;
  private final int[] blueEntries;

  public TableEngine(long seed, int blocks, BothBoards tables) {
    OneBoardGame side = tables.game();
    this.seed = seed;
    this.blocks = blocks;
    OneBoardGame blue = side.blue();
    ToIntFunction<Block> moves =
        it -> side.moveNumber(it) | (blue.moveNumber(it.transposed()) << 16);
    width = side.empty().width();
    deck = new Deck(side.mix(), width, it -> moves.applyAsInt(it) | (it.type() > 1 ? DOMINO : 0));
    this.tables = tables;
    greenEntries = pack(tables.green());
    blueEntries = tables.green().equals(tables.blue()) ? greenEntries : pack(tables.blue());
  }

  @Override
  public double[] play(int first, int count, DoubleConsumer played) {
    double[] values = new double[count * Totals.MEASURES.size()];
    int[] moves = new int[GAMES * STRETCH];
    for (int row = 0; row < count; row += GAMES) {
      int wanted = Math.min(GAMES, count - row);
      Totals[] totals = playSideBySide((long) first + row, wanted, moves, played);
      for (int game = 0; game < wanted; game++) {
        totals[game].write(values, row + game);
      }
    }
    return values;
  }

  /** Boards beyond those wanted repeat whatever moves they find, which is harmless. */
  private Totals[] playSideBySide(long first, int wanted, int[] moves, DoubleConsumer played) {
    Dice[] dice = new Dice[wanted];
    Arrays.setAll(dice, game -> deck.dice(seed, first + game));
    long[] boards = new long[2 * GAMES]; // the greens, and then the blues
    int[] points = new int[boards.length];
    int[] lines = new int[boards.length];
    int[] dominoes = new int[wanted];
    for (int done = 0; done < blocks; done += STRETCH) {
      int turns = Math.min(blocks - done, STRETCH);
      for (int game = 0; game < wanted; game++) {
        deck.deal(dice[game], moves, game * STRETCH, turns);
        dominoes[game] += dominoes(moves, game * STRETCH, turns);
      }
      advance(boards, moves, turns, greenEntries, blueEntries);
      for (int i = 0; i < boards.length; i++) {
        points[i] += (int) (boards[i] >>> POINTS_SHIFT) & POINTS;
        lines[i] += (int) (boards[i] >>> LINES_SHIFT);
        boards[i] &= STATE;
      }
      Require.notInterrupted();
      played.accept((double) wanted * turns / blocks);
    }
    Totals[] totals = new Totals[wanted];
    for (int green = 0, blue = GAMES; green < wanted; green++, blue++) {
      int onGreen = tables.green().tiles[(int) boards[green] / tables.green().moves];
      int onBlue = tables.blue().tiles[(int) boards[blue] / tables.blue().moves];
      // Every tile is on a board, or went in a full line, or was dropped.
      int gone = 2 * (blocks + dominoes[green]) - onGreen - onBlue;
      int dropped = gone - width * (points[green] + points[blue]);
      totals[green] =
          new Totals(
              points[green], points[blue], onGreen, onBlue, lines[green] + lines[blue], dropped);
    }
    return totals;
  }

  private static void advance(
      long[] boards, int[] moves, int turns, int[] greenEntries, int[] blueEntries) {
    for (int turn = 0; turn < turns; turn++) {
      for (int game = 0; game < GAMES; game++) {
        int move = moves[game * STRETCH + turn];
        long green = boards[game];
        long blue = boards[GAMES + game];
        // The mask drops the counts, and also spares the JVM a check of the index.
        boards[game] =
            green + greenEntries[((int) green + (move & (DOMINO - 1))) & (greenEntries.length - 1)];
        boards[GAMES + game] =
            blue + blueEntries[((int) blue + (move >>> 16)) & (blueEntries.length - 1)];
      }
    }
  }

  private static int dominoes(int[] moves, int from, int count) {
    int sum = 0;
    for (int i = from; i < from + count; i++) {
      sum += moves[i] & DOMINO;
    }
    return sum / DOMINO;
  }

  private static int[] pack(StateTable table) {
    int[] entries = new int[2 * Integer.highestOneBit(table.next.length)];
    for (int i = 0; i < table.next.length; i++) {
      int counts = (table.points[i] << POINTS_SHIFT) + (table.droppedLines[i] << LINES_SHIFT);
      entries[i] = counts + (table.next[i] - i / table.moves) * table.moves;
    }
    return entries;
  }
}
