package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Seeded;
import blockfall.monomino.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;

/**
 * Plays Monominodomino by looking each move up in a {@link StateTable}: two reads to a block.
 *
 * <p>Within a game each read must wait for the one before, and waiting is most of the cost. So
 * several games take turns, which gives the processor other reads to start in the meantime.
 */
final class TableEngine implements Engine {
  // A board is one long. From the lowest bit: where its state's entries start, then its points,
  // dropped lines and dropped tiles. An entry is what a move adds to that, so a turn is one
  // addition.
  private static final int STATE = (1 << 22) - 1;
  private static final int COUNTS_SHIFT = 22;
  private static final int COUNT_BITS = 14;

  /** A turn's counts are at most 200, so this many turns cannot overflow their fields. */
  private static final int STRETCH = 64;

  private static final int GAMES = 4;
  private static final int MOST_CARDS = 1 << 20;

  /** A table's packed entries are kept for as long as the table is. */
  private static final Map<StateTable, long[]> PACKED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final long seed;
  private final int blocks;
  private final int[] deck; // for each card: green's move in the low half, and blue's in the high
  private final StateTable greenTable;
  private final StateTable blueTable;
  private final long[] greenEntries;
  private final long[] blueEntries;

  private TableEngine(long seed, int blocks, int[] deck, StateTable green, StateTable blue) {
    this.seed = seed;
    this.blocks = blocks;
    this.deck = deck;
    greenTable = green;
    blueTable = blue;
    greenEntries = PACKED.computeIfAbsent(green, TableEngine::pack);
    blueEntries = PACKED.computeIfAbsent(blue, TableEngine::pack);
  }

  /** Returns an engine if both boards' moves fit in tables. */
  static Optional<Engine> of(long seed, int blocks, OneBoardGame green, OneBoardGame blue) {
    int width = green.empty().width();
    if (green.mix().cards(width) > MOST_CARDS) {
      return Optional.empty();
    }
    Optional<StateTable> first = green.table();
    Optional<StateTable> second = first.isEmpty() || green.equals(blue) ? first : blue.table();
    if (first.isEmpty() || second.isEmpty()) {
      return Optional.empty();
    }
    ToIntFunction<Block> onGreen = green.moveNumbers();
    ToIntFunction<Block> onBlue = blue.moveNumbers();
    int[] deck =
        LongStream.range(0, green.mix().cards(width))
            .mapToObj(card -> green.mix().block(card, width))
            .mapToInt(
                block -> onGreen.applyAsInt(block) | (onBlue.applyAsInt(block.transposed()) << 16))
            .toArray();
    return Optional.of(new TableEngine(seed, blocks, deck, first.get(), second.get()));
  }

  @Override
  public int[] play(int first, int count) {
    List<RandomGames.Totals> totals = new ArrayList<>();
    int[] moves = new int[GAMES * STRETCH];
    while (totals.size() < count) {
      playSideBySide((long) first + totals.size(), moves, totals); // may play a few too many
    }
    return RandomGames.Totals.of(first, count, game -> totals.get(game - first));
  }

  private void playSideBySide(long first, int[] moves, List<RandomGames.Totals> totals) {
    Dice[] dice = new Dice[GAMES];
    Arrays.setAll(dice, game -> new Dice(new Seeded(seed, first + game), deck.length));
    long[] boards = new long[2 * GAMES]; // the greens, and then the blues
    int[] points = new int[boards.length];
    int[] lines = new int[boards.length];
    int[] tiles = new int[boards.length];
    for (int left = blocks; left > 0; left -= STRETCH) {
      Require.notInterrupted();
      int turns = Math.min(left, STRETCH);
      for (int game = 0; game < GAMES; game++) {
        dice[game].deal(deck, moves, game * STRETCH, turns);
      }
      advance(boards, moves, turns, greenEntries, blueEntries);
      for (int i = 0; i < boards.length; i++) {
        points[i] += count(boards[i], 0);
        lines[i] += count(boards[i], 1);
        tiles[i] += count(boards[i], 2);
        boards[i] &= STATE;
      }
    }
    for (int green = 0, blue = GAMES; green < GAMES; green++, blue++) {
      totals.add(
          new RandomGames.Totals(
              points[green],
              points[blue],
              greenTable.tiles[(int) boards[green] / greenTable.moves],
              blueTable.tiles[(int) boards[blue] / blueTable.moves],
              lines[green] + lines[blue],
              tiles[green] + tiles[blue]));
    }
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
