package blockfall.experiment;

import blockfall.internal.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.NumericColumn;

/** A column of a run: its name, and the kind of number that it holds. Values travel as doubles. */
record Measure(String name, Kind kind) {
  enum Kind {
    INT,
    LONG,
    DOUBLE
  }

  /** A double holds every whole number up to here. */
  private static final long MOST_EXACT = 1L << 53;

  static List<Measure> ofInts(List<String> names) {
    return names.stream().map(name -> new Measure(name, Kind.INT)).toList();
  }

  /** Returns the measure whose kind is the Java type of its first value. */
  static Measure like(String name, @Nullable Object first) {
    if (first instanceof Integer || first instanceof Short || first instanceof Byte) {
      return new Measure(name, Kind.INT);
    }
    return new Measure(name, first instanceof Long ? Kind.LONG : Kind.DOUBLE);
  }

  /** Refuses what cannot head a column. A table's names do not tell capitals from small letters. */
  static void requireName(@Nullable String name, List<String> taken) {
    if (name == null
        || name.isEmpty()
        || !name.equals(name.strip())
        || name.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException(
          "A column cannot be called "
              + (name == null ? "null" : Words.quote(name))
              + ". Expected some text on one line, with no space at either end.");
    }
    if (taken.stream().anyMatch(name::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          "The name "
              + Words.quote(name)
              + " is taken. Expected a name other than "
              + Words.list(taken)
              + ".");
    }
  }

  /** Returns a game's value, or refuses one that the column or its mean would falsify. */
  double valueOf(@Nullable Object given, int game) {
    if (!(given instanceof Number number) || !Double.isFinite(number.doubleValue())) {
      throw refusal(given, game, "a finite number");
    }
    double value = number.doubleValue();
    if (number instanceof Long whole && (whole > MOST_EXACT || whole < -MOST_EXACT)) {
      throw refusal(given, game, "a long within 2^53 of 0, or a double");
    }
    // An IntColumn takes the lowest int for a missing value.
    long most = kind == Kind.INT ? Integer.MAX_VALUE : MOST_EXACT;
    if (kind != Kind.DOUBLE && (value != Math.rint(value) || Math.abs(value) > (double) most)) {
      throw refusal(
          given,
          game,
          Words.format(
              "a whole number within %,d of 0, since the first game gave %s. For other numbers,"
                  + " return a double in every game",
              most, kind == Kind.INT ? "an int" : "a long"));
    }
    return value + 0.0; // turns -0.0 into 0.0, so that the two are grouped together
  }

  NumericColumn<?> column(int rows) {
    return switch (kind) {
      case INT -> IntColumn.create(name, rows);
      case LONG -> LongColumn.create(name, rows);
      case DOUBLE -> new GroupableDoubles(name, rows);
    };
  }

  void set(NumericColumn<?> column, int row, double value) {
    switch (kind) {
      case INT -> ((IntColumn) column).set(row, (int) value);
      case LONG -> ((LongColumn) column).set(row, (long) value);
      case DOUBLE -> ((GroupableDoubles) column).set(row, value);
    }
  }

  void print(StringBuilder text, double value) {
    if (kind == Kind.DOUBLE) {
      text.append(value);
    } else {
      text.append((long) value);
    }
  }

  /** Returns the name as a cell of a CSV file. */
  String csvName() {
    return name.contains(",") || name.contains("\"")
        ? '"' + name.replace("\"", "\"\"") + '"'
        : name;
  }

  private IllegalArgumentException refusal(@Nullable Object given, int game, String expected) {
    return new IllegalArgumentException(
        Words.format(
            "In game %d, %s is %s. Expected %s.",
            game, Words.quote(name), String.valueOf(given), expected));
  }
}
