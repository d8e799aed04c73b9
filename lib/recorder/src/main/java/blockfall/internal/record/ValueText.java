package blockfall.internal.record;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a value briefly, and without running any of the learner's code, not even a toString. */
final class ValueText {
  private static final int LONGEST = 70;
  private static final Map<Class<?>, List<Field>> FIELDS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private ValueText() {}

  static String of(@Nullable Object value) {
    StringBuilder text = new StringBuilder();
    try {
      write(value, text, 0);
    } catch (RuntimeException stale) {
      text.append("…"); // a subList or an entry that has outlived a change to its collection
    }
    return text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text.toString();
  }

  /** Returns the fields of an object of a learner's own class, by name, and none for any other. */
  static Map<String, @Nullable Object> fields(@Nullable Object value) {
    if (value == null || value.getClass().getClassLoader() == null) {
      return Map.of();
    }
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Field field : FIELDS.computeIfAbsent(value.getClass(), ValueText::ownFields)) {
      try {
        values.put(field.getName(), field.get(value));
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }
    return values;
  }

  private static List<Field> ownFields(Class<?> type) {
    if (type.isHidden() || type.getName().matches("(blockfall|tech\\.tablesaw)\\..*")) {
      return List.of();
    }
    return Stream.of(type.getDeclaredFields())
        .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
        .filter(Field::trySetAccessible)
        .toList();
  }

  private static void write(@Nullable Object value, StringBuilder text, int depth) {
    boolean standard = value != null && value.getClass().getClassLoader() == null;
    if (value == null
        || value instanceof Boolean
        || value instanceof Cell
        || (standard && value instanceof Number)) {
      text.append(value);
    } else if (value instanceof Character letter) {
      text.append(Words.quote(letter));
    } else if (value instanceof String || value instanceof StringBuilder) {
      text.append(Words.quote(value.toString()));
    } else if (value instanceof Enum<?> constant) {
      text.append(constant.name());
    } else if (depth > 2) {
      text.append("…");
    } else if (value.getClass().isArray()) {
      Iterator<?> items =
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).iterator();
      writeAll("[", items, "]", text, depth);
    } else if (standard && value instanceof Collection<?> items) {
      writeAll("[", items.iterator(), "]", text, depth);
    } else if (standard && value instanceof Map<?, ?> map) {
      writeAll("{", map.entrySet().iterator(), "}", text, depth);
    } else if (standard && value instanceof Map.Entry<?, ?> entry) {
      write(entry.getKey(), text, depth);
      write(entry.getValue(), text.append('='), depth);
    } else {
      text.append(value.getClass().isHidden() ? "a lambda" : value.getClass().getSimpleName());
      Collection<?> held = fields(value).values();
      if (!held.isEmpty()) {
        writeAll("(", held.iterator(), ")", text, depth);
      }
    }
  }

  private static void writeAll(
      String open, Iterator<?> items, String close, StringBuilder text, int depth) {
    text.append(open);
    for (String comma = ""; items.hasNext() && text.length() <= LONGEST; comma = ", ") {
      write(items.next(), text.append(comma), depth + 1);
    }
    text.append(close);
  }
}
