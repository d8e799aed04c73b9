package blockfall.internal.engine.friends;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** Cuts bits out of a word. On x86-64, from Java 19 on, that is a single instruction. */
final class Bits {
  private static final @Nullable MethodHandle COMPRESS = findCompress();

  private Bits() {}

  /** Returns the word without some bits, and with those above moved down. */
  static long without(long word, long cut) {
    if (COMPRESS == null) {
      return withoutByShifts(word, cut);
    }
    try {
      return (long) COMPRESS.invokeExact(word, ~cut);
    } catch (Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** Takes one run of bits at a time, from the lowest. */
  static long withoutByShifts(long word, long cut) {
    long kept = word;
    long left = cut;
    if (cut == -1) {
      return 0; // Java would take a shift by 64 for none
    }
    while (left != 0) {
      long lowest = left & -left;
      long above = left & (left + lowest);
      int length = Long.bitCount(left ^ above);
      kept = (kept & (lowest - 1)) | ((kept >>> length) & -lowest);
      left = above >>> length;
    }
    return kept;
  }

  /** On other processors Long.compress is mostly a long sum, and slower than the shifts. */
  private static @Nullable MethodHandle findCompress() {
    String processor = System.getProperty("os.arch", "");
    try {
      return processor.equals("amd64") || processor.equals("x86_64")
          ? MethodHandles.lookup()
              .findStatic(
                  Long.class, "compress", MethodType.methodType(long.class, long.class, long.class))
          : null;
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }
}
