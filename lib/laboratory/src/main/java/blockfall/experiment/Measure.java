package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.columns.Column;

/**
 * A column of a run: its name, and the kind of value that it holds. Values travel as doubles: true
 * is 1, and a category is its place among those that have come so far.
 */
record Measure(String name, Kind kind, List<String> categories) {
  /** Up to DOUBLE, each can hold the values of those before it. */
  enum Kind {
    BOOLEAN,
    INT,
    LONG,
    DOUBLE,
    CATEGORY
  }

  static final int MOST_CATEGORIES = 100;

  /** A double holds every whole number up to here. */
  private static final long MOST_EXACT = 1L << 53;

  Measure(String name, Kind kind) {
    this(name, kind, new CopyOnWriteArrayList<>());
  }

  static List<Measure> ofInts(List<String> names) {
    return names.stream().map(name -> new Measure(name, Kind.INT)).toList();
  }

  /** Returns the measure whose kind is the Java type of its first value. */
  static Measure like(String name, @Nullable Object first) {
    if (first instanceof Integer || first instanceof Short || first instanceof Byte) {
      return new Measure(name, Kind.INT);
    } else if (first instanceof Boolean) {
      return new Measure(name, Kind.BOOLEAN);
    } else if (isCategory(first)) {
      return new Measure(name, Kind.CATEGORY);
    }
    return new Measure(name, first instanceof Long ? Kind.LONG : Kind.DOUBLE);
  }

  /** Refuses what cannot head a column. A table's names do not tell capitals from small letters. */
  static void requireName(@Nullable String name, List<String> taken) {
    String quoted = name == null ? "null" : Words.quote(name);
    String oneLine = "Expected some text on one line, with no space at either end.";
    Require.that(
        name != null && isOneLine(name), "A column cannot be called %s. %s", quoted, oneLine);
    boolean free = taken.stream().noneMatch(other -> other.equalsIgnoreCase(name));
    Require.that(
        free, "The name %s is taken. Expected a name other than %s.", quoted, Words.list(taken));
  }

  boolean isNumber() {
    return kind != Kind.BOOLEAN && kind != Kind.CATEGORY;
  }

  /** Returns a game's value, or refuses one that the column or its mean would falsify. */
  double valueOf(@Nullable Object given, int game) {
    if (kind == Kind.CATEGORY) {
      return category(given, game);
    } else if (kind == Kind.BOOLEAN) {
      if (given instanceof Boolean truth) {
        return truth ? 1 : 0;
      }
      throw refusal(given, game, "true or false, as in the first game");
    }
    if (!(given instanceof Number number) || !Double.isFinite(number.doubleValue())) {
      throw refusal(
          given, game, "a finite number, or in every game a boolean, a string or an enum");
    }
    double value = number.doubleValue();
    if (number instanceof Long whole && (whole > MOST_EXACT || whole < -MOST_EXACT)) {
      throw refusal(given, game, "a long within 2^53 of 0, or a double");
    }
    // An IntColumn takes the lowest int for a missing value.
    long most = kind == Kind.INT ? Integer.MAX_VALUE : MOST_EXACT;
    if (kind != Kind.DOUBLE && (value != Math.rint(value) || Math.abs(value) > (double) most)) {
      String expected =
          "a whole number within %,d of 0, since the first game gave %s. For other numbers, return"
              + " a double in every game";
      throw refusal(
          given, game, Words.format(expected, most, kind == Kind.INT ? "an int" : "a long"));
    }
    return value + 0.0; // turns -0.0 into 0.0, so that the two are grouped together
  }

  Column<?> column(int rows) {
    return switch (kind) {
      case INT -> IntColumn.create(name, rows);
      case LONG -> LongColumn.create(name, rows);
      case DOUBLE -> new GroupableDoubles(name, rows);
      case BOOLEAN -> BooleanColumn.create(name, rows);
      case CATEGORY -> StringColumn.create(name);
    };
  }

  /** Fills in the next row of a {@link #column}. */
  void set(Column<?> column, int row, double value) {
    switch (kind) {
      case INT -> ((IntColumn) column).set(row, (int) value);
      case LONG -> ((LongColumn) column).set(row, (long) value);
      case DOUBLE -> ((GroupableDoubles) column).set(row, value);
      case BOOLEAN -> ((BooleanColumn) column).set(row, value == 1);
      case CATEGORY -> ((StringColumn) column).append(text(value));
    }
  }

  String text(double value) {
    return switch (kind) {
      case INT, LONG -> Long.toString((long) value);
      case DOUBLE -> Double.toString(value);
      case BOOLEAN -> Boolean.toString(value == 1);
      case CATEGORY -> categories.get((int) value);
    };
  }

  private int category(@Nullable Object given, int game) {
    String word = String.valueOf(given);
    if (!isCategory(given) || !isOneLine(word)) {
      throw refusal(
          given, game, "a word, as in the first game: one line, with no space at either end");
    }
    synchronized (categories) {
      if (!categories.contains(word)) {
        if (categories.size() == MOST_CATEGORIES) {
          throw refusal(given, game, "at most " + MOST_CATEGORIES + " different words in a column");
        }
        categories.add(word);
      }
    }
    return categories.indexOf(word);
  }

  private static boolean isCategory(@Nullable Object value) {
    return value instanceof CharSequence || value instanceof Character || value instanceof Enum;
  }

  private static boolean isOneLine(String text) {
    return !text.isEmpty()
        && text.equals(text.strip())
        && text.chars().noneMatch(Character::isISOControl);
  }

  private IllegalArgumentException refusal(@Nullable Object given, int game, String expected) {
    Object shown = given instanceof Number || given == null ? "" + given : Words.quote("" + given);
    return Require.refusal(
        "In game %d, %s is %s. Expected %s.", game, Words.quote(name), shown, expected);
  }
}
