package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.statistics.Mean;
import blockfall.internal.statistics.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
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

  /** A row of the summary, for the group with that number. Its extremes may be whole. */
  private record Line(int group, String name, Mean mean, boolean whole) {}

  private final List<Line> lines = new ArrayList<>();

  private Summary() {}

  /** Plays a run into running figures, and gives each game to a receiver as well. */
  static Table of(Runner runner, Runner.Receiver also) {
    List<Measure> measures = runner.measures();
    Mean[] means = measures.stream().map(unused -> new Mean()).toArray(Mean[]::new);
    long[][] counts = new long[means.length][]; // of each value, for all but numbers
    Arrays.setAll(counts, i -> new long[measures.get(i).isNumber() ? 0 : Measure.MOST_CATEGORIES]);
    runner.play(
        (game, values, at) -> {
          for (int i = 0; i < means.length; i++) {
            if (counts[i].length == 0) {
              means[i].add(values[at + i]);
            } else {
              counts[i][(int) values[at + i]]++;
            }
          }
          also.accept(game, values, at);
        });
    Summary summary = new Summary();
    for (int i = 0; i < means.length; i++) {
      Measure measure = measures.get(i);
      List<String> words = measure.categories();
      long[] own = counts[i];
      if (words.isEmpty()) {
        Mean mean = measure.isNumber() ? means[i] : Mean.ofShare(own[1], runner.games);
        boolean whole = mean.isShare() || measure.kind() == Measure.Kind.INT;
        summary.lines.add(new Line(0, measure.name(), mean, whole));
      }
      summary.addShares(
          0, measure.name(), words, word -> Mean.ofShare(own[words.indexOf(word)], runner.games));
    }
    return summary.table(Words.count(runner.games, "game") + ": " + runner.simulation);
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
    long leftOut = 0;
    for (String name : rows.columnNames()) {
      if (Stream.concat(by.stream(), Stream.of("game")).noneMatch(name::equalsIgnoreCase)) {
        leftOut += summary.add(rows.column(name), Variable.of(rows, name), groups);
      }
    }
    Require.between(
        "the number of columns to summarize", summary.lines.size(), 1, Integer.MAX_VALUE);
    summary.lines.sort(Comparator.comparingInt(Line::group));
    String title = Words.count(rows.rowCount(), "row");
    title += rows.name() == null || rows.name().isEmpty() ? "" : ": " + rows.name();
    title += leftOut == 0 ? "" : ", less " + Words.count(leftOut, "missing or infinite value");
    Table table = summary.table(title);
    int[] firsts = groups.stream().mapToInt(group -> group[0]).toArray();
    int[] examples = summary.lines.stream().mapToInt(line -> firsts[line.group]).toArray();
    for (int i = 0; i < by.size(); i++) {
      table.insertColumn(i, rows.column(by.get(i)).subset(examples));
    }
    return table;
  }

  /** Adds the lines of a column that can be summarized, and counts the values that it lacks. */
  private long add(Column<?> column, Variable variable, List<int[]> groups) {
    List<String> texts = column instanceof StringColumn text ? text.asList() : List.of();
    List<String> words = texts.stream().filter(word -> !word.isEmpty()).distinct().toList();
    if (variable.isNumeric() || variable.isBoolean()) {
      variable.requireNumbers();
    } else if (words.isEmpty() || words.size() > Measure.MOST_CATEGORIES) {
      return 0;
    }
    long leftOut = column.size();
    for (int group = 0; group < groups.size(); group++) {
      int[] known = Arrays.stream(groups.get(group)).filter(variable::has).toArray();
      leftOut -= known.length;
      if (words.isEmpty()) {
        boolean whole = variable.isBoolean() || column instanceof IntColumn;
        lines.add(new Line(group, column.name(), variable.mean(known), whole));
      }
      addShares(
          group,
          column.name(),
          words,
          word -> variable.share(known, row -> variable.key(row).equals(word)));
    }
    return leftOut;
  }

  private void addShares(int group, String name, List<String> words, Function<String, Mean> share) {
    for (String word : words.stream().sorted().toList()) {
      lines.add(new Line(group, name + " = " + word, share.apply(word), true));
    }
  }

  /** The extremes are ints where every measure is. */
  private Table table(String title) {
    Table table =
        Table.create(title, StringColumn.create(COLUMNS.get(0), lines.stream().map(Line::name)));
    List<ToDoubleFunction<Mean>> figures =
        List.of(Mean::value, Mean::low, Mean::high, Mean::deviation, Mean::min, Mean::max);
    for (int i = 0; i < figures.size(); i++) {
      DoubleStream values = lines.stream().map(Line::mean).mapToDouble(figures.get(i));
      DoubleColumn column = DoubleColumn.create(COLUMNS.get(i + 1), values);
      boolean whole = i >= 4 && lines.stream().allMatch(Line::whole) && column.countMissing() == 0;
      table.addColumns(whole ? column.asIntColumn() : column);
    }
    return table;
  }
}
