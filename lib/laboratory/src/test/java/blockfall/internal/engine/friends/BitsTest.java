package blockfall.internal.engine.friends;

import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.internal.task.Seeded;
import org.junit.jupiter.api.Test;

class BitsTest {
  /** The engines' tests reach only the way that suits this machine. */
  @Test
  void bothWaysCutTheSameBits() {
    Seeded random = new Seeded(1, 0);
    for (int i = 0; i < 2000; i++) {
      long word = random.nextLong();
      long cut = i < 3 ? i - 2 : random.nextLong() & (word * 31);
      long kept = 0;
      for (int bit = 63; bit >= 0; bit--) {
        kept = ((cut >>> bit) & 1) == 1 ? kept : (kept << 1) | ((word >>> bit) & 1);
      }
      assertEquals(kept, Bits.without(word, cut));
      assertEquals(kept, Bits.withoutByShifts(word, cut));
    }
  }
}
