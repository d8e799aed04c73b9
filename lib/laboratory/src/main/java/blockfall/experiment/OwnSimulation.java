package blockfall.experiment;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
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
import org.jspecify.annotations.Nullable;

/** A user's function as a simulation: see {@link Simulation#of}. */
final class OwnSimulation extends Simulation {
  private final long seed;
  private final Function<RandomGenerator, ? extends Map<String, ?>> function;

  OwnSimulation(long seed, Function<RandomGenerator, ? extends Map<String, ?>> function) {
    this.seed = seed;
    this.function = requireNonNull(function, "simulation");
  }

  @Override
  Plan plan(int games, Runner runner) {
    List<Measure> measures = runner.aside(() -> measures(play(0)));
    return Plan.gameByGame(measures, List.of("simulation"), game -> values(game, measures));
  }

  @Override
  long work() {
    return 2000; // a guess
  }

  private List<?> values(int game, List<Measure> measures) {
    Map<String, ?> row = play(game);
    List<@Nullable Object> values = new ArrayList<>(measures.size());
    for (Measure measure : measures) {
      if (row.size() != measures.size() || !row.containsKey(measure.name())) {
        throw Require.refusal(
            "Game %d returned %s. Expected the same names in every game: the first had %s.",
            game, names(measures(row)), names(measures));
      }
      values.add(row.get(measure.name()));
    }
    return values;
  }

  private Map<String, ?> play(int game) {
    Map<String, ?> row =
        Plan.call("simulation", game, () -> function.apply(new Seeded(seed, game)));
    if (row == null || row.isEmpty()) {
      String expected = "Expected named values, such as Map.of(\"score\", 3).";
      throw Require.refusal("Game %d returned %s. %s", game, String.valueOf(row), expected);
    }
    return row;
  }

  /** The order of Map.of changes from one start of Java to the next, so its names are sorted. */
  private static List<Measure> measures(Map<String, ?> row) {
    List<String> taken = new ArrayList<>(List.of("game"));
    List<Measure> measures = new ArrayList<>();
    row.forEach((name, value) -> measures.add(Measure.like(name, value)));
    if (!(row instanceof LinkedHashMap || row instanceof SortedMap)) {
      measures.sort(comparing(Measure::name, Comparator.nullsFirst(String.CASE_INSENSITIVE_ORDER)));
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
