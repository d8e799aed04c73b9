package blockfall.internal.record;

import blockfall.internal.record.Contents.Kind;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads arrays and lists, and so notices when they change, whoever changed them. */
final class Heap {
  private static final int MOST_DIMENSIONS = 3;

  private final class Known {
    final int id = known.size() + 1;
    Contents contents = Contents.NONE;
    @Nullable Object copy;
    long lookedAt = -1;
  }

  private final IdentityHashMap<Object, Known> known = new IdentityHashMap<>();
  private long step;
  boolean changed; // an array that this step has looked at is new or different

  /** Tells whether a value is an array, or a list that is read without running anyone's code. */
  static boolean holds(@Nullable Object value) {
    return value != null
        && (value.getClass().isArray()
            ? !(value instanceof double[] || value instanceof float[])
            : value instanceof List && value.getClass().getClassLoader() == null);
  }

  static int length(Object array) {
    if (array instanceof List<?> list) {
      try {
        return list.size();
      } catch (ConcurrentModificationException e) {
        return 0; // a subList that has outlived a change to its list
      }
    }
    return array instanceof CharSequence text ? text.length() : Array.getLength(array);
  }

  boolean knows(Object array) {
    return known.containsKey(array);
  }

  /** Returns what an array holds now. While that stays the same, so does the object. */
  Contents look(Object array) {
    return look(array, 1);
  }

  void beginStep() {
    changed = false;
    step++;
  }

  private Contents look(Object array, int dimension) {
    Known entry = known.computeIfAbsent(array, unused -> new Known());
    if (entry.lookedAt != step && mayHaveChanged(array, entry)) {
      Contents before = entry.contents;
      entry.lookedAt = step;
      entry.contents = Contents.NONE; // a list that holds itself finds no row there
      Contents now = read(array, entry.id, dimension);
      boolean same = now.equals(before);
      entry.contents = same ? before : now;
      changed |= !same;
    }
    return entry.contents;
  }

  /** Most steps change few rows, and an array of primitives is quickly compared with a copy. */
  private static boolean mayHaveChanged(Object array, Known entry) {
    Class<?> cell = array.getClass().getComponentType();
    Object before = entry.copy;
    if (cell != null && cell.isPrimitive()) {
      int length = Math.min(length(array), Contents.MOST);
      entry.copy = Array.newInstance(cell, length);
      System.arraycopy(array, 0, entry.copy, 0, length);
    }
    return before == null || !Objects.deepEquals(before, entry.copy);
  }

  private Contents read(Object array, int id, int dimension) {
    @Nullable Object[] items = new Object[Math.min(length(array), Contents.MOST)];
    Arrays.setAll(items, i -> item(array, i));
    Kind kind = kind(array, items, dimension);
    List<Long> cells = new ArrayList<>(items.length);
    List<Contents> rows = new ArrayList<>();
    for (Object item : items) {
      if (kind == Kind.ROWS) {
        boolean row = holds(item) || item instanceof String || item instanceof StringBuilder;
        rows.add(item != null && row ? look(item, dimension + 1) : Contents.NONE);
      } else {
        cells.add(code(item == null && kind == Kind.LETTERS ? "" : item));
      }
    }
    return new Contents(id, kind, length(array), cells, rows, array instanceof String);
  }

  private static @Nullable Object item(Object array, int index) {
    if (array instanceof CharSequence text) {
      return text.charAt(index);
    } else if (array instanceof Object[] objects) {
      return objects[index];
    }
    return array instanceof List<?> list ? list.get(index) : Array.get(array, index);
  }

  /** Strings of one letter are tiles, and longer ones are rows. */
  private static Kind kind(Object array, @Nullable Object[] items, int dimension) {
    boolean rows = array.getClass().getName().startsWith("[[");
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
}
