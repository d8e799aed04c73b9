package blockfall.internal.engine.friends;

import blockfall.internal.engine.dealing.Dice;
import blockfall.internal.task.Seeded;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Deals the tiles of a random Friends board, column by column from the bottom. */
final class Letters {
  /** The lower bit of each two-bit tile in a word. */
  static final long LOW_BITS = 0x5555555555555555L;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final int MOST_KINDS_IN_FOURS = 12;
  private static final Map<Integer, long[]> RUNS = new ConcurrentHashMap<>();

  private final int kinds;
  private final Columns board;
  private final boolean fours;
  private final long[] runs; // every run of four tiles, or else of two, as a byte to each plane
  private final long[] eights; // the whole board in that form, eight tiles to a word
  private final byte[] digits; // one plane of those

  Letters(int kinds, Columns board) {
    this.kinds = kinds;
    this.board = board;
    fours = kinds > 4 && kinds <= MOST_KINDS_IN_FOURS;
    runs = RUNS.computeIfAbsent(kinds, unused -> runs(kinds, fours ? 4 : 2));
    eights = new long[(board.rows * board.columns + 7) / 8];
    digits = new byte[eights.length + 2 * Long.BYTES];
  }

  /** Deals 32 tiles of two bits each. There must be four kinds at most. */
  static long word(Seeded random, int kinds) {
    long tiles = random.nextLong();
    if (kinds == 3) {
      // Draw every 3 again until none is left.
      for (long threes = threes(tiles); threes != 0; threes = threes(tiles)) {
        tiles = (tiles & ~threes) | (random.nextLong() & threes);
      }
    }
    return kinds > 2 ? tiles : tiles & (LOW_BITS * (kinds - 1));
  }

  /** Fills the board. */
  void deal(Seeded random) {
    if (kinds > 4) {
      dealByDice(random);
    } else {
      dealByWords(random);
    }
  }

  private void dealByWords(Seeded random) {
    for (int first = board.stride; first < board.end; first += board.stride) {
      for (int place = 0; place < board.rows; place += Long.SIZE) {
        long lower = word(random, kinds);
        long upper = place + 32 < board.rows ? word(random, kinds) : 0;
        for (int digit = 0; digit < board.planes.length; digit++) {
          board.planes[digit][first + place / Long.SIZE] =
              everyOther(lower >>> digit) | (everyOther(upper >>> digit) << 32);
        }
      }
    }
  }

  /** The dice run on from one column into the next, so all is dealt first and then cut up. */
  private void dealByDice(Seeded random) {
    for (int i = 0; i < eights.length; i++) {
      eights[i] = four(random.nextLong()) | (four(random.nextLong()) << 4);
    }
    for (int digit = 0; digit < board.planes.length; digit++) {
      for (int i = 0; i < eights.length; i++) {
        digits[i] = (byte) (eights[i] >>> (Byte.SIZE * digit));
      }
      long[] plane = board.planes[digit];
      for (int word = 0; word < board.stride; word++) {
        int tile = word * Long.SIZE;
        for (int at = board.stride + word; at < board.end; at += board.stride) {
          long low = (long) WORDS.get(digits, tile >>> 3);
          long high = digits[(tile >>> 3) + Long.BYTES];
          plane[at] = (low >>> (tile & 7)) | (high << 1 << (63 - (tile & 7)));
          tile += board.rows;
        }
      }
    }
  }

  private long four(long word) {
    int count = runs.length;
    long first = runs[Dice.firstRolls(word, count)];
    return fours ? first : first | (runs[Dice.firstRolls(word * count, count)] << 2);
  }

  private static long[] runs(int kinds, int length) {
    long[] runs = new long[(int) Math.pow(kinds, length)];
    for (int run = 0; run < runs.length; run++) {
      for (int tile = length - 1, rest = run; tile >= 0; tile--, rest /= kinds) {
        for (int digit = 0, letter = rest % kinds; letter > 0; digit++, letter >>>= 1) {
          runs[run] |= (letter & 1L) << (Byte.SIZE * digit + tile);
        }
      }
    }
    return runs;
  }

  /** Gathers the even bits of a word into its lower half. */
  private static long everyOther(long word) {
    long bits = word & LOW_BITS;
    bits = (bits | (bits >>> 1)) & 0x3333333333333333L;
    bits = (bits | (bits >>> 2)) & 0x0F0F0F0F0F0F0F0FL;
    bits = (bits | (bits >>> 4)) & 0x00FF00FF00FF00FFL;
    bits = (bits | (bits >>> 8)) & 0x0000FFFF0000FFFFL;
    return (bits | (bits >>> 16)) & 0xFFFFFFFFL;
  }

  private static long threes(long tiles) {
    return (tiles & (tiles >>> 1) & LOW_BITS) * 3;
  }
}
