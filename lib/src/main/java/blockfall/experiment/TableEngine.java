package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Seeded;
import blockfall.monomino.Block;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Plays Monominodomino by looking each move up in a {@link StateTable}: two reads to a block. */
final class TableEngine implements Engine {
  // An entry is packed in one int, so that the standard table fits in the processor's cache:
  // where the next state's entries start, then two bits of dropped lines, then five of points.
  private static final int POINTS = 0b11111;
  private static final int LINES_SHIFT = 5;
  private static final int NEXT_SHIFT = 7;

  private static final int MOST_CARDS = 1 << 20;
  private static final int BLOCKS_BETWEEN_CHECKS = 1 << 20;

  private final long seed;
  private final int blocks;
  private final int width;
  private final StateTable greenTable;
  private final StateTable blueTable;
  private final int[] greenEntries;
  private final int[] blueEntries;
  private final int[] deck; // for each card: green's move, blue's move and the block's tiles

  private TableEngine(
      long seed, int blocks, Side green, Side blue, StateTable greenTable, StateTable blueTable) {
    this.seed = seed;
    this.blocks = blocks;
    this.width = green.empty().width();
    this.greenTable = greenTable;
    this.blueTable = blueTable;
    greenEntries = pack(greenTable);
    blueEntries = blueTable.equals(greenTable) ? greenEntries : pack(blueTable);
    Map<Block, Integer> packed = new HashMap<>();
    deck = new int[(int) green.mix().cards(width)];
    Arrays.setAll(
        deck,
        card ->
            packed.computeIfAbsent(
                green.mix().block(card, width),
                block ->
                    green.move(block)
                        | blue.move(block.transposed()) << 10
                        | block.cells().size() << 20));
  }

  /** Returns an engine if both boards' moves fit in tables. */
  static Optional<Engine> of(long seed, int blocks, Side green, Side blue) {
    if (green.mix().cards(green.empty().width()) > MOST_CARDS) {
      return Optional.empty();
    }
    return green
        .table()
        .flatMap(
            first ->
                (green.equals(blue) ? Optional.of(first) : blue.table())
                    .filter(second -> fits(first) && fits(second))
                    .map(second -> new TableEngine(seed, blocks, green, blue, first, second)));
  }

  @Override
  public int[] play(int first, int count) {
    return RandomGames.Totals.of(first, count, this::play);
  }

  private RandomGames.Totals play(int game) {
    Dice dice = new Dice(new Seeded(seed, game), deck.length);
    int green = 0;
    int blue = 0;
    int greenScore = 0;
    int blueScore = 0;
    int droppedLines = 0;
    int placed = 0;
    for (int left = blocks; left > 0; left -= BLOCKS_BETWEEN_CHECKS) {
      Require.notInterrupted();
      for (int i = Math.min(left, BLOCKS_BETWEEN_CHECKS); i > 0; i--) {
        int card = deck[(int) dice.roll()];
        int onGreen = greenEntries[green + (card & 0x3FF)];
        int onBlue = blueEntries[blue + (card >>> 10 & 0x3FF)];
        green = onGreen >>> NEXT_SHIFT;
        blue = onBlue >>> NEXT_SHIFT;
        greenScore += onGreen & POINTS;
        blueScore += onBlue & POINTS;
        droppedLines += (onGreen >>> LINES_SHIFT & 3) + (onBlue >>> LINES_SHIFT & 3);
        placed += card >>> 20;
      }
    }
    int greenTiles = greenTable.tiles[green / greenTable.moves];
    int blueTiles = blueTable.tiles[blue / blueTable.moves];
    // A tile that was neither scored nor kept was dropped.
    int droppedTiles = 2 * placed - width * (greenScore + blueScore) - greenTiles - blueTiles;
    return new RandomGames.Totals(
        greenScore, blueScore, greenTiles, blueTiles, droppedLines, droppedTiles);
  }

  private static boolean fits(StateTable table) {
    return Arrays.stream(table.points).allMatch(points -> points <= POINTS);
  }

  private static int[] pack(StateTable table) {
    int[] entries = new int[table.next.length];
    Arrays.setAll(
        entries,
        i ->
            (table.next[i] * table.moves) << NEXT_SHIFT
                | table.droppedLines[i] << LINES_SHIFT
                | table.points[i]);
    return entries;
  }
}
