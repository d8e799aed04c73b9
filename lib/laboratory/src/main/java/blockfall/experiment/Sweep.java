package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Stacks a table for each value of a setting. */
final class Sweep {
  private Sweep() {}

  /**
   * Runs every combination of the settings' values, under one bar, and stacks the tables.
   *
   * @param settings the labels of each one's values
   * @param experiment is given the number of a run, in which the last setting changes fastest
   */
  static Table run(List<Column<?>> settings, IntFunction<Simulation> experiment, int gamesEach) {
    List<String> names = settings.stream().map(Column::name).toList();
    long product = settings.stream().mapToLong(Column::size).reduce(1, (a, b) -> a * b);
    int count = Require.between("the number of runs in a sweep", product, 1, 100_000);
    // All are made first, so that a bad value is refused before the good ones are played.
    List<Simulation> runs = IntStream.range(0, count).mapToObj(experiment).toList();
    long work = gamesEach * runs.stream().mapToLong(Simulation::work).sum();
    long done = 0;
    Table whole = null;
    try (Progress progress = Context.current().progress("Sweeping " + Words.list(names))) {
      for (int run = 0; run < runs.size(); run++) {
        long before = done;
        long each = runs.get(run).work();
        DoubleConsumer report = games -> progress.at(before + (long) (games * (double) each), work);
        Runner runner = new Runner(runs.get(run), gamesEach, report);
        if (whole == null) {
          // Twice, since growing a column copies it.
          Runner.requireRoom(product * gamesEach, 2L * (runner.bytesPerRow() + 8L * names.size()));
          progress.restartClock();
        }
        Table table = runner.rows();
        for (int i = 0, stride = count; i < settings.size(); i++) {
          Column<?> labels = settings.get(i);
          Measure.requireName(labels.name(), table.columnNames());
          stride /= labels.size();
          int[] same = new int[gamesEach];
          Arrays.fill(same, run / stride % labels.size());
          table.insertColumn(i, labels.subset(same));
        }
        whole =
            whole == null ? table.setName("A sweep of " + Words.list(names)) : append(whole, table);
        done += each * gamesEach;
      }
    }
    return requireNonNull(whole);
  }

  /** A column that is whole for one value and not for another becomes one of doubles. */
  private static Table append(Table whole, Table part) {
    if (!headings(whole).equals(headings(part))) {
      throw Require.refusal(
          "For %s = %s, the columns are %s. Expected the same as for the first value: %s.",
          part.column(0).name(),
          part.column(0).getString(0),
          Words.list(headings(part)),
          Words.list(headings(whole)));
    }
    for (int i = 0; i < whole.columnCount(); i++) {
      if (!whole.column(i).type().equals(part.column(i).type())) {
        for (Table table : List.of(whole, part)) {
          double[] values = table.numberColumn(i).asDoubleArray();
          table.replaceColumn(i, new GroupableDoubles(table.column(i).name(), values));
        }
      }
    }
    return whole.append(part);
  }

  private static List<String> headings(Table table) {
    return table.columns().stream()
        .map(it -> it.name() + (it instanceof NumericColumn ? "" : " (" + it.type().name() + ")"))
        .toList();
  }
}
