package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import blockfall.internal.task.Seeded;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import tech.tablesaw.api.Table;

/** A user's function as a simulation: see {@link Simulation#of}. */
final class OwnSimulation extends Simulation {
  private final long seed;
  private final Function<RandomGenerator, ? extends Map<String, ?>> function;

  OwnSimulation(
      long seed, int threads, Function<RandomGenerator, ? extends Map<String, ?>> function) {
    super(threads);
    this.seed = seed;
    this.function = requireNonNull(function, "simulation");
  }

  @Override
  public Simulation withThreads(int threads) {
    return new OwnSimulation(seed, threads, function);
  }

  @Override
  public Table history(int game) {
    Map<String, ?> row = play(requireGameNumber(game));
    List<Measure> measures = measures(row);
    double[] values = new double[measures.size()];
    write(game, row, measures, values, 0);
    return Tables.ofGame("Game " + game + ": " + this, measures, values);
  }

  @Override
  Plan plan(int games, Runner runner) {
    List<Measure> measures = runner.aside(() -> measures(play(0)));
    return new Plan(
        measures,
        (first, count, played) -> {
          double[] values = new double[count * measures.size()];
          for (int row = 0; row < count; row++) {
            write(first + row, play(first + row), measures, values, row * measures.size());
            played.accept(1);
          }
          return values;
        },
        List.of("simulation"));
  }

  @Override
  long work() {
    return 2000; // a guess
  }

  private static void write(
      int game, Map<String, ?> row, List<Measure> measures, double[] values, int at) {
    for (int i = 0; i < measures.size(); i++) {
      Measure measure = measures.get(i);
      if (row.size() != measures.size() || !row.containsKey(measure.name())) {
        throw new IllegalArgumentException(
            Words.format(
                "Game %d returned %s. Expected the same names in every game: the first had %s.",
                game, names(measures(row)), names(measures)));
      }
      values[at + i] = measure.valueOf(row.get(measure.name()), game);
    }
  }

  private Map<String, ?> play(int game) {
    Map<String, ?> row =
        OwnCode.call("simulation", game, () -> function.apply(new Seeded(seed, game)));
    if (row == null || row.isEmpty()) {
      throw new IllegalArgumentException(
          Words.format(
              "Game %d returned %s. Expected named values, such as Map.of(\"score\", 3).",
              game, String.valueOf(row)));
    }
    return row;
  }

  /** The order of Map.of changes from one start of Java to the next, so its names are sorted. */
  private static List<Measure> measures(Map<String, ?> row) {
    List<String> taken = new ArrayList<>(List.of("game"));
    List<Measure> measures = new ArrayList<>();
    row.forEach((name, value) -> measures.add(Measure.like(name, value)));
    if (!(row instanceof LinkedHashMap || row instanceof SortedMap)) {
      measures.sort(
          Comparator.comparing(
              Measure::name, Comparator.nullsFirst(String.CASE_INSENSITIVE_ORDER)));
    }
    for (Measure measure : measures) {
      Measure.requireName(measure.name(), taken);
      taken.add(measure.name());
    }
    return measures;
  }

  private static String names(List<Measure> measures) {
    return Words.list(measures.stream().map(measure -> Words.quote(measure.name())).toList());
  }

  @Override
  public String toString() {
    return "Your own simulation, seed " + seed;
  }
}
