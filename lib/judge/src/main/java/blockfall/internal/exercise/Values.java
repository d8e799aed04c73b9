package blockfall.internal.exercise;

import static blockfall.internal.draw.LabelledArray.isSequence;

import blockfall.internal.draw.LabelledArray;
import com.google.common.collect.Sets;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies and compares anyone's numbers, arrays and lists, however they are nested. */
public final class Values {
  private Values() {}

  /** Returns a copy that shares no array or list with the original. */
  @SuppressWarnings("unchecked") // each branch returns the type that it was given
  public static <T extends @Nullable Object> T copy(T value) {
    if (value instanceof List<?> list) {
      return (T) list.stream().map(Values::copy).collect(Collectors.toCollection(ArrayList::new));
    } else if (value == null || !value.getClass().isArray()) {
      return value;
    }
    Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
    IntStream.range(0, Array.getLength(value))
        .forEach(i -> Array.set(copy, i, copy(Array.get(value, i))));
    return (T) copy;
  }

  /** Compares by contents. Decimals may differ by rounding, and an int may stand for a long. */
  public static boolean same(@Nullable Object expected, @Nullable Object actual) {
    if (expected instanceof Number a && actual instanceof Number b) {
      boolean decimal =
          Stream.of(a, b).anyMatch(number -> number instanceof Double || number instanceof Float);
      return a.toString().equals(b.toString())
          || (decimal
              && Math.abs(a.doubleValue() - b.doubleValue())
                  <= 1e-9 * Math.max(1, Math.abs(a.doubleValue()))
              && Double.isFinite(a.doubleValue()));
    } else if (isSequence(expected) && isSequence(actual)) {
      List<?> a = LabelledArray.items(expected);
      List<?> b = LabelledArray.items(actual);
      return a.size() == b.size()
          && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
    }
    return Objects.equals(expected, actual);
  }

  static boolean sharesRows(Object array) {
    Set<Object> rows = Sets.newIdentityHashSet();
    return !LabelledArray.items(array).stream()
        .filter(LabelledArray::isSequence)
        .allMatch(rows::add);
  }
}
