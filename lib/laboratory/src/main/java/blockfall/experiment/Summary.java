package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.statistics.Mean;
import blockfall.internal.statistics.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Builds the table with a row for each measure, and for each word of a category its share. */
final class Summary {
  private static final List<String> COLUMNS =
      List.of("measure", "mean", "low", "high", "sd", "min", "max");

  private final List<String> names = new ArrayList<>();
  private final List<Mean> means = new ArrayList<>();
  private boolean ints = true;

  /** Keeps the running figures of one measure. */
  static final class Tally {
    private final Measure measure;
    private final boolean counted;
    private final Mean mean = new Mean();
    private final long[] counts = new long[Measure.MOST_CATEGORIES];

    Tally(Measure measure) {
      this.measure = measure;
      counted = measure.kind() == Measure.Kind.BOOLEAN || measure.kind() == Measure.Kind.CATEGORY;
    }

    void add(double value) {
      if (counted) {
        counts[(int) value]++;
      } else {
        mean.add(value);
      }
    }
  }

  private Summary() {}

  static Table of(String title, List<Tally> tallies) {
    Summary summary = new Summary();
    for (Tally tally : tallies) {
      Measure measure = tally.measure;
      long games = Arrays.stream(tally.counts).sum();
      if (measure.kind() == Measure.Kind.CATEGORY) {
        List<String> words = measure.categories();
        summary.addShares(
            measure.name(), words, word -> Mean.ofShare(tally.counts[words.indexOf(word)], games));
      } else {
        summary.add(
            measure.name(), tally.counted ? Mean.ofShare(tally.counts[1], games) : tally.mean);
        summary.ints &= tally.counted || measure.kind() == Measure.Kind.INT;
      }
    }
    return summary.table(title);
  }

  /** Summarizes each group of a table's rows. */
  static Table of(Table rows, List<String> by) {
    Require.between("the number of rows to summarize", rows.rowCount(), 1, Integer.MAX_VALUE);
    List<String> taken = new ArrayList<>(COLUMNS);
    List<int[]> groups = List.of(IntStream.range(0, rows.rowCount()).toArray());
    for (String name : by) {
      Variable key = Variable.of(rows, name);
      Measure.requireName(name, taken);
      taken.add(name);
      groups = groups.stream().flatMap(group -> key.split(group).stream()).toList();
    }
    Summary summary = new Summary();
    Map<Variable, List<String>> measures = summary.measures(rows, by);
    IntStream.Builder examples = IntStream.builder(); // a row of its group, for each of ours
    long leftOut = 0;
    for (int[] group : groups) {
      int before = summary.names.size();
      for (Map.Entry<Variable, List<String>> measure : measures.entrySet()) {
        int[] known = Arrays.stream(group).filter(measure.getKey()::has).toArray();
        leftOut += group.length - known.length;
        summary.add(measure.getKey(), measure.getValue(), known);
      }
      IntStream.range(before, summary.names.size()).forEach(row -> examples.add(group[0]));
    }
    String title = Words.count(rows.rowCount(), "row");
    title += rows.name() == null || rows.name().isEmpty() ? "" : ": " + rows.name();
    title += leftOut == 0 ? "" : ", less " + Words.count(leftOut, "missing or infinite value");
    Table table = summary.table(title);
    int[] picked = examples.build().toArray();
    for (int i = 0; i < by.size(); i++) {
      table.insertColumn(i, rows.column(by.get(i)).subset(picked));
    }
    return table;
  }

  /** Returns the columns to summarize, each with its words if it is a category. */
  private Map<Variable, List<String>> measures(Table rows, List<String> by) {
    Map<Variable, List<String>> measures = new LinkedHashMap<>();
    for (Column<?> column : rows.columns()) {
      if (Stream.concat(by.stream(), Stream.of("game")).anyMatch(column.name()::equalsIgnoreCase)) {
        continue;
      }
      Variable variable = Variable.of(rows, column.name());
      if (variable.isNumeric() || variable.isBoolean()) {
        measures.put(variable.requireNumbers(), List.of());
        ints &= column instanceof IntColumn || variable.isBoolean();
      } else if (column instanceof StringColumn text) {
        List<String> words =
            text.asList().stream().filter(word -> !word.isEmpty()).distinct().toList();
        if (!words.isEmpty() && words.size() <= Measure.MOST_CATEGORIES) {
          measures.put(variable, words);
        }
      }
    }
    Require.between("the number of columns to summarize", measures.size(), 1, Integer.MAX_VALUE);
    return measures;
  }

  private void add(Variable variable, List<String> words, int[] rows) {
    if (words.isEmpty()) {
      add(variable.name(), variable.mean(rows));
    } else {
      Function<String, Mean> share =
          it -> variable.share(rows, row -> variable.key(row).equals(it));
      addShares(variable.name(), words, share);
    }
  }

  private void addShares(String name, List<String> words, Function<String, Mean> share) {
    for (String word : words.stream().sorted().toList()) {
      add(name + " = " + word, share.apply(word));
    }
  }

  private void add(String name, Mean mean) {
    names.add(name);
    means.add(mean);
  }

  /** The extremes are ints where every measure is. */
  private Table table(String title) {
    Table table = Table.create(title, StringColumn.create(COLUMNS.get(0), names));
    List<ToDoubleFunction<Mean>> figures =
        List.of(Mean::value, Mean::low, Mean::high, Mean::deviation, Mean::min, Mean::max);
    for (int i = 0; i < figures.size(); i++) {
      DoubleColumn column =
          DoubleColumn.create(COLUMNS.get(i + 1), means.stream().mapToDouble(figures.get(i)));
      boolean whole = ints && i >= 4 && column.countMissing() == 0;
      table.addColumns(whole ? column.asIntColumn() : column);
    }
    return table;
  }
}
