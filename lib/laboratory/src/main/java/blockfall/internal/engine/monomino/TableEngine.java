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
  // A board is one long. From the lowest bit: where its state's entries start, then its points,
  // dropped lines and dropped tiles. An entry is what a move adds to that, so a turn is one
  // addition.
  private static final int STATE = (1 << 22) - 1;
  private static final int COUNTS_SHIFT = 22;
  private static final int COUNT_BITS = 14;

  /** A turn's counts are at most 200, so this many turns cannot overflow their fields. */
  private static final int STRETCH = 64;

  private static final int GAMES = 4;
  private static final int BLOCKS_PER_REPORT = 1024 * STRETCH;

  private final long seed;
  private final int blocks;
  private final Deck deck; // a card has green's move in its low half, and blue's in the high
  private final StateTable greenTable;
  private final StateTable blueTable;
  private final long[] greenEntries;
  private final long[] blueEntries;

  public TableEngine(long seed, int blocks, BothBoards tables) {
    OneBoardGame side = tables.game();
    this.seed = seed;
    this.blocks = blocks;
    ToIntFunction<Block> onGreen = side.moveNumbers();
    ToIntFunction<Block> onBlue = side.blue().moveNumbers();
    deck =
        new Deck(
            side.mix(),
            side.empty().width(),
            block -> onGreen.applyAsInt(block) | (onBlue.applyAsInt(block.transposed()) << 16));
    greenTable = tables.green();
    blueTable = tables.blue();
    greenEntries = pack(greenTable);
    blueEntries = greenTable.equals(blueTable) ? greenEntries : pack(blueTable);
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
    int[] tiles = new int[boards.length];
    int reported = 0;
    for (int done = 0; done < blocks; ) {
      int turns = Math.min(blocks - done, STRETCH);
      for (int game = 0; game < wanted; game++) {
        deck.deal(dice[game], moves, game * STRETCH, turns);
      }
      advance(boards, moves, turns, greenEntries, blueEntries);
      for (int i = 0; i < boards.length; i++) {
        points[i] += count(boards[i], 0);
        lines[i] += count(boards[i], 1);
        tiles[i] += count(boards[i], 2);
        boards[i] &= STATE;
      }
      done += turns;
      if (done == blocks || done - reported >= BLOCKS_PER_REPORT) {
        Require.notInterrupted();
        played.accept((double) wanted * (done - reported) / blocks);
        reported = done;
      }
    }
    Totals[] totals = new Totals[wanted];
    for (int green = 0, blue = GAMES; green < wanted; green++, blue++) {
      totals[green] =
          new Totals(
              points[green],
              points[blue],
              greenTable.tiles[(int) boards[green] / greenTable.moves],
              blueTable.tiles[(int) boards[blue] / blueTable.moves],
              lines[green] + lines[blue],
              tiles[green] + tiles[blue]);
    }
    return totals;
  }

  private static void advance(
      long[] boards, int[] moves, int turns, long[] greenEntries, long[] blueEntries) {
    for (int turn = 0; turn < turns; turn++) {
      for (int game = 0; game < GAMES; game++) {
        int move = moves[game * STRETCH + turn];
        long green = boards[game];
        long blue = boards[GAMES + game];
        // The mask drops the counts, and also spares the JVM a check of the index.
        boards[game] =
            green + greenEntries[((int) green + (move & 0xFFFF)) & (greenEntries.length - 1)];
        boards[GAMES + game] =
            blue + blueEntries[((int) blue + (move >>> 16)) & (blueEntries.length - 1)];
      }
    }
  }

  private static int count(long board, int field) {
    return (int) (board >>> (COUNTS_SHIFT + field * COUNT_BITS)) & ((1 << COUNT_BITS) - 1);
  }

  private static long[] pack(StateTable table) {
    long[] entries = new long[2 * Integer.highestOneBit(table.next.length)];
    for (int i = 0; i < table.next.length; i++) {
      long counts =
          table.points[i]
              + ((long) table.droppedLines[i] << COUNT_BITS)
              + ((long) table.droppedTiles[i] << (2 * COUNT_BITS));
      entries[i] =
          (counts << COUNTS_SHIFT) + (long) (table.next[i] - i / table.moves) * table.moves;
    }
    return entries;
  }
}
