package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.columns.Column;

/** A sweep's first column. Different values never share a label, and rows can be grouped by it. */
final class Labels {
  /** What a lambda, or an object with no toString of its own, prints. */
  private static final Pattern ADDRESS = Pattern.compile("\\$\\$Lambda|[\\w$;]@[0-9a-f]{5,8}\\b");

  private Labels() {}

  /** Returns a label for each value. */
  static Column<?> of(String name, List<?> values) {
    Measure.requireName(name, List.of());
    Require.between("the number of values of " + Words.quote(name), values.size(), 1, 100_000);
    Stream<String> typed = values.stream().map(String::valueOf); // 0.1f stays 0.1
    if (values.stream().allMatch(Integer.class::isInstance)) {
      return IntColumn.create(name, typed.mapToInt(Integer::parseInt));
    } else if (values.stream().allMatch(Labels::fitsADouble)) {
      return new GroupableDoubles(name, typed.mapToDouble(Double::parseDouble).toArray());
    } else if (values.stream().allMatch(Labels::fitsALongColumn)) {
      return LongColumn.create(name, typed.mapToLong(Long::parseLong));
    }
    return StringColumn.create(name, words(name, values));
  }

  private static boolean fitsADouble(@Nullable Object value) {
    if (value instanceof Double || value instanceof Float) {
      return true;
    }
    try {
      return value instanceof Number number
          && new BigDecimal(number.toString()).compareTo(BigDecimal.valueOf(number.doubleValue()))
              == 0
          && (!(value instanceof Long) || Math.abs(number.doubleValue()) < 0x1p53);
    } catch (NumberFormatException e) {
      return false; // such as a fraction
    }
  }

  /** The lowest long would be taken for a missing value. */
  private static boolean fitsALongColumn(@Nullable Object value) {
    return value instanceof Long number && number != Long.MIN_VALUE;
  }

  /** A value with no name, or with another's, is told by its place in the list. */
  private static List<String> words(String name, List<?> values) {
    List<String> words = new ArrayList<>();
    Map<String, Integer> firstWith = new HashMap<>();
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      String wrapped = Arrays.deepToString(new Object[] {value});
      String word = wrapped.substring(1, wrapped.length() - 1);
      if (!(value instanceof CharSequence) && ADDRESS.matcher(word).find()) {
        word = name + " " + (i + 1);
      }
      while (firstWith.containsKey(word)
          && !Objects.deepEquals(values.get(firstWith.get(word)), value)) {
        word += " (" + (i + 1) + ")";
      }
      firstWith.putIfAbsent(word, i);
      words.add(word);
    }
    return words;
  }
}
