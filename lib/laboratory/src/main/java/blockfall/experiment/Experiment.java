package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.grid.Trace;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** A simulation of one of the two puzzles, any game of which can be replayed step by step. */
public abstract sealed class Experiment extends Simulation permits RandomGames, RandomBoards {
  /** One playing of a game: its stock measures, and its history. */
  @SuppressWarnings("ArrayRecordComponent") // it is never compared
  record Played(double[] stock, Table history) {}

  final long seed;
  private final List<String> stock;
  private Map<String, Function<Table, ?>> further = Map.of(); // the user's measures, in order

  Experiment(long seed, List<String> stock) {
    this.seed = seed;
    this.stock = stock;
  }

  /** Returns every step of the game with that number in the column {@code game}. */
  public abstract Trace<?> replay(int game);

  @Override
  public final Table history(int game) {
    return watcher(1).apply(requireGameNumber(game)).history.setName("Game " + game + ": " + this);
  }

  /** Returns what plays a game turn by turn, for a run of so many. */
  abstract IntFunction<Played> watcher(int games);

  /** Returns the plan for the stock measures alone, which need no history. */
  abstract Plan stockPlan(int games);

  /** Names the user's functions among the settings. */
  abstract List<String> suspects();

  /** Changes a copy that is being made. */
  final void addMeasure(String name, Function<Table, ?> measure) {
    Stream<Collection<String>> taken = Stream.of(List.of("game"), stock, further.keySet());
    Measure.requireName(name, taken.flatMap(Collection::stream).toList());
    further = new LinkedHashMap<>(further);
    further.put(name, requireNonNull(measure, "measure"));
  }

  /** Game 0 is played for the kinds of the user's measures. */
  @Override
  final Plan plan(int games, Runner runner) {
    if (further.isEmpty()) {
      return stockPlan(games);
    }
    IntFunction<Played> watcher = watcher(games);
    String title = toString();
    IntFunction<List<?>> play = game -> values(game, watcher.apply(game), title);
    List<?> first = runner.aside(() -> play.apply(0));
    List<Measure> measures = new ArrayList<>(Measure.ofInts(stock));
    further.keySet().forEach(name -> measures.add(Measure.like(name, first.get(measures.size()))));
    List<String> all = Stream.concat(suspects().stream(), Stream.of("measure")).toList();
    return Plan.gameByGame(measures, all, play);
  }

  static IntColumn column(String name, int rows, IntUnaryOperator value) {
    int[] values = new int[rows];
    Arrays.setAll(values, value);
    return IntColumn.create(name, values);
  }

  private List<?> values(int game, Played played, String title) {
    Table history = played.history.setName("Game " + game + ": " + title);
    List<Object> values = new ArrayList<>(Arrays.stream(played.stock).boxed().toList());
    further.forEach(
        (name, measure) -> {
          // A table can be changed, so only the last measure is given the original.
          Table own = values.size() + 1 < stock.size() + further.size() ? history.copy() : history;
          values.add(Plan.call("measure " + Words.quote(name), game, () -> measure.apply(own)));
        });
    return values;
  }
}
