package blockfall.internal.statistics;

import blockfall.internal.Require;
import blockfall.internal.Words;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A copy of a table's column, as numbers to average or as the names of groups of rows. */
public final class Variable {
  /** The square of anything larger, which an interval needs, may not fit in a double. */
  private static final double LARGEST = 1e150;

  private final Column<?> column;

  /** The number of each row's game, if the table says it. */
  private final int @Nullable [] games;

  private Variable(Column<?> column, int @Nullable [] games) {
    this.column = column;
    this.games = games;
  }

  /** Copies the column with that name, or says which names there are. */
  public static Variable of(Table table, String name) {
    String known = "Expected one of " + Words.list(table.columnNames());
    known = table.columnCount() == 0 ? "The table has no columns" : known;
    Require.that(
        table.containsColumn(name), "There is no column %s. %s.", Words.quote(name), known);
    Column<?> games = table.containsColumn("game") ? table.column("game") : null;
    return new Variable(
        table.column(name).copy(),
        games instanceof IntColumn numbers ? numbers.asIntArray() : null);
  }

  public String name() {
    return column.name();
  }

  public boolean isNumeric() {
    return column instanceof NumericColumn;
  }

  public boolean isBoolean() {
    return column instanceof BooleanColumn;
  }

  /** Tells whether a row has a value that is neither missing nor infinite. */
  public boolean has(int row) {
    return !column.isMissing(row)
        && (!(column instanceof NumericColumn<?> numbers)
            || Double.isFinite(numbers.getDouble(row)));
  }

  /** Reads true as 1, a float as the decimal that it was typed as, and -0.0 as 0. */
  public double number(int row) {
    if (column instanceof BooleanColumn truths) {
      return truths.get(row) ? 1 : 0;
    } else if (column instanceof FloatColumn floats) {
      return 0.0 + Double.parseDouble(Float.toString(floats.getFloat(row)));
    }
    return 0.0 + ((NumericColumn<?>) column).getDouble(row);
  }

  public DoubleStream numbers(int[] rows) {
    return Arrays.stream(rows).mapToDouble(this::number);
  }

  /** Refuses a column that cannot be averaged, or not without losing what tells its rows apart. */
  public Variable requireNumbers() {
    if (!isNumeric() && !isBoolean()) {
      throw refusal("holds " + column.type().name() + " values", "numbers, or true and false");
    }
    int[] rows = IntStream.range(0, column.size()).filter(this::has).toArray();
    DoubleSummaryStatistics range = numbers(rows).summaryStatistics();
    double size = Math.max(-range.getMin(), range.getMax());
    if (size > LARGEST) {
      throw refusal("reaches " + size, "numbers from -1e150 to 1e150");
    }
    if (column instanceof LongColumn
        && size >= 0x1p50
        && range.getMax() - range.getMin() < 1000 * Math.ulp(size)
        && split(rows).size() > 1) {
      throw refusal(
          "holds longs such as " + label(rows[0]) + ", too close together for their size",
          "smaller numbers: subtract the smallest, or use the column only to name groups");
    }
    return this;
  }

  /** Returns the mean of some rows, all of which have a value. */
  public Mean mean(int[] rows) {
    if (isBoolean()) {
      return share(rows, row -> number(row) == 1);
    }
    Mean mean = new Mean();
    for (int row : rows) {
      mean.add(number(row));
    }
    return byGame(mean, rows, this::number);
  }

  /** Returns the share of some rows that pass a test. */
  public Mean share(int[] rows, IntPredicate test) {
    Mean share = Mean.ofShare(Arrays.stream(rows).filter(test).count(), rows.length);
    return byGame(share, rows, row -> test.test(row) ? 1 : 0);
  }

  /** Rows of one game share its luck, as in a sweep, so the interval counts games and not rows. */
  private Mean byGame(Mean mean, int[] rows, IntToDoubleFunction value) {
    int[] game = games;
    if (game == null
        || IntStream.range(1, rows.length).allMatch(i -> game[rows[i - 1]] < game[rows[i]])) {
      return mean;
    }
    Int2DoubleOpenHashMap excess = new Int2DoubleOpenHashMap();
    for (int row : rows) {
      excess.addTo(game[row], value.applyAsDouble(row) - mean.value());
    }
    return mean.inClusters(excess.values().toDoubleArray());
  }

  /** Returns what is equal for the rows of one group. */
  public Object key(int row) {
    if (column.isMissing(row)) {
      return Double.NaN; // as an object, it equals itself
    } else if (column instanceof LongColumn longs) {
      return longs.getLong(row); // neighbouring longs may be one double
    }
    return isNumeric() ? (Object) number(row) : String.valueOf(column.get(row));
  }

  /** Writes a row's value as it would be typed: greedy, 2 or 0.25. */
  public String label(int row) {
    Object key = key(row);
    return key instanceof Double value && value % 1 == 0 && Math.abs(value) < 1e16
        ? Long.toString(value.longValue())
        : key.toString();
  }

  /** Groups some rows by their values. Numbers are sorted, and anything else keeps its order. */
  public List<int[]> split(int[] rows) {
    List<int[]> parts = groups(rows, this::key);
    if (column instanceof LongColumn longs) {
      parts.sort(Comparator.comparingLong(part -> longs.getLong(part[0])));
    } else if (isNumeric()) {
      parts.sort(Comparator.comparingDouble(part -> number(part[0])));
    }
    return parts;
  }

  /** Groups some rows by any key, in the order in which the keys first come. */
  public static List<int[]> groups(int[] rows, IntFunction<?> key) {
    Map<Object, IntArrayList> groups = new LinkedHashMap<>();
    for (int row : rows) {
      Require.notInterrupted();
      groups.computeIfAbsent(key.apply(row), unused -> new IntArrayList(1)).add(row);
    }
    return new ArrayList<>(groups.values().stream().map(IntArrayList::toIntArray).toList());
  }

  private IllegalArgumentException refusal(String fault, String expected) {
    return Require.refusal("The column %s %s. Expected %s.", Words.quote(name()), fault, expected);
  }
}
