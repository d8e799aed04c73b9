package blockfall.internal.record;

import blockfall.internal.record.Contents.Kind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives arrays and lists their ids, and notices when they change, whoever changed them. */
final class Heap {
  private static final int MOST_DIMENSIONS = 3;

  private static final class Known {
    final int id;
    long[] cells = {};
    int length = -1;
    long lookedAt = -1;

    Known(int id) {
      this.id = id;
    }
  }

  private final IdentityHashMap<Object, Known> known = new IdentityHashMap<>();
  private Map<Integer, Contents> changed = new HashMap<>();
  private long look;

  /**
   * Tells whether a value is an array, or a list that can be read without running anyone's code.
   */
  static boolean holds(@Nullable Object value) {
    return value != null
        && (value.getClass().isArray()
            ? !(value instanceof double[] || value instanceof float[])
            : value instanceof List && value.getClass().getClassLoader() == null);
  }

  /** Returns an array's id, after looking at it and at its rows for changes. */
  int look(Object array) {
    return look(array, 1);
  }

  boolean knows(Object array) {
    return known.containsKey(array);
  }

  /** Returns a new array's id. What it and its new rows hold goes to a map, and is no change. */
  int introduce(Object array, Map<Integer, Contents> into) {
    int id = look(array);
    changed.forEach(
        (other, contents) -> {
          if (other >= id) {
            into.put(other, contents);
          }
        });
    changed.keySet().removeIf(other -> other >= id);
    look++;
    return id;
  }

  /** Returns the changes that have been noticed since this was last called. */
  Map<Integer, Contents> takeChanges() {
    look++;
    if (changed.isEmpty()) {
      return Map.of();
    }
    Map<Integer, Contents> taken = changed;
    changed = new HashMap<>();
    return taken;
  }

  private int look(Object array, int dimension) {
    Known entry = known.computeIfAbsent(array, unused -> new Known(known.size() + 1));
    if (entry.lookedAt != look) {
      entry.lookedAt = look;
      read(array, entry, dimension);
    }
    return entry.id;
  }

  private void read(Object array, Known entry, int dimension) {
    int length = length(array);
    long[] cells = new long[Math.min(length, Contents.MOST)];
    Kind kind = Kind.NUMBERS;
    if (array instanceof int[] ints) {
      Arrays.setAll(cells, i -> ints[i]);
    } else if (array instanceof char[] chars) {
      kind = Kind.LETTERS;
      Arrays.setAll(cells, i -> chars[i]);
    } else if (array instanceof boolean[] flags) {
      kind = Kind.FLAGS;
      Arrays.setAll(cells, i -> flags[i] ? 1 : 0);
    } else if (array instanceof CharSequence text) {
      kind = Kind.LETTERS;
      Arrays.setAll(cells, text::charAt);
    } else {
      @Nullable Object[] items = new Object[cells.length];
      Arrays.setAll(
          items,
          i -> array instanceof List<?> list ? list.get(i) : java.lang.reflect.Array.get(array, i));
      kind = kind(array, items, dimension);
      for (int i = 0; i < cells.length; i++) {
        Object item = items[i];
        cells[i] =
            kind != Kind.ROWS
                ? code(item == null && kind == Kind.LETTERS ? "" : item)
                : item != null && isRow(item) ? look(item, dimension + 1) : 0;
      }
    }
    if (length != entry.length || !Arrays.equals(cells, entry.cells)) {
      entry.length = length;
      entry.cells = cells;
      changed.put(
          entry.id,
          new Contents(
              kind, length, Arrays.stream(cells).boxed().toList(), array instanceof String));
    }
  }

  /** Strings of one letter are tiles, and longer ones are rows. */
  private static Kind kind(Object array, @Nullable Object[] items, int dimension) {
    boolean rows = array instanceof Object[][] || array.getClass().getName().startsWith("[[");
    boolean letters = array instanceof String[];
    boolean flags = items.length > 0;
    for (Object item : items) {
      rows |=
          holds(item)
              || item instanceof StringBuilder
              || (dimension == 1 && item instanceof String text && text.length() > 1);
      letters |= item instanceof Character || item instanceof String;
      flags &= !(item instanceof Number);
    }
    if (rows && dimension < MOST_DIMENSIONS) {
      return Kind.ROWS;
    }
    return letters ? Kind.LETTERS : flags ? Kind.FLAGS : Kind.NUMBERS;
  }

  private static boolean isRow(Object item) {
    return holds(item) || item instanceof String || item instanceof StringBuilder;
  }

  /** Any other object is a tile that is there, or not. */
  private static long code(@Nullable Object item) {
    if (item instanceof Integer
        || item instanceof Long
        || item instanceof Short
        || item instanceof Byte) {
      return ((Number) item).longValue();
    } else if (item instanceof Character letter) {
      return letter;
    } else if (item instanceof String text) {
      return text.isEmpty() ? '.' : text.charAt(0);
    }
    return item == null || Boolean.FALSE.equals(item) ? 0 : 1;
  }

  static int length(Object array) {
    if (array instanceof List<?> list) {
      return list.size();
    }
    return array instanceof CharSequence text
        ? text.length()
        : java.lang.reflect.Array.getLength(array);
  }
}
