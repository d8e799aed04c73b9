package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.task.Context;
import blockfall.internal.task.Progress;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;

/** Stacks a table for each value of a setting. */
final class Sweep {
  private Sweep() {}

  /**
   * Runs every combination of the settings' values, under one bar, and stacks the tables.
   *
   * @param experiment is given the place of each setting's value in its list
   */
  static Table run(List<Labels> settings, Function<int[], Simulation> experiment, int gamesEach) {
    List<String> names = settings.stream().map(setting -> setting.name).toList();
    long count = settings.stream().mapToLong(setting -> setting.size).reduce(1, (a, b) -> a * b);
    Require.between("the number of runs in a sweep", count, 1, 100_000);
    // All are made first, so that a bad value is refused before the good ones are played.
    List<Simulation> runs =
        IntStream.range(0, (int) count)
            .mapToObj(run -> experiment.apply(places(settings, run)))
            .toList();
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
          Tables.requireRoom(count * gamesEach, 2L * (runner.bytesPerRow() + 8L * names.size()));
          progress.restartClock();
        }
        Table table = runner.rows();
        int[] places = places(settings, run);
        for (int i = 0; i < places.length; i++) {
          Measure.requireName(names.get(i), table.columnNames());
          table.insertColumn(i, settings.get(i).column(places[i], gamesEach));
        }
        whole =
            whole == null ? table.setName("A sweep of " + Words.list(names)) : append(whole, table);
        done += each * gamesEach;
      }
    }
    return requireNonNull(whole);
  }

  /** The last setting changes fastest. */
  private static int[] places(List<Labels> settings, int run) {
    int[] places = new int[settings.size()];
    for (int i = places.length - 1, rest = run; i >= 0; i--) {
      places[i] = rest % settings.get(i).size;
      rest /= settings.get(i).size;
    }
    return places;
  }

  /** A column that is whole for one value and not for another becomes one of doubles. */
  private static Table append(Table whole, Table part) {
    if (!headings(whole).equals(headings(part))) {
      throw new IllegalArgumentException(
          Words.format(
              "For %s = %s, the columns are %s. Expected the same as for the first value: %s.",
              part.column(0).name(),
              part.column(0).getString(0),
              Words.list(headings(part)),
              Words.list(headings(whole))));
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
