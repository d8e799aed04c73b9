package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** The measures that a user has added to a stock game. Each reads one game's history. */
record FurtherMeasures(List<String> names, List<Function<Table, ?>> functions) {
  static final FurtherMeasures NONE = new FurtherMeasures(List.of(), List.of());

  FurtherMeasures and(String name, Function<Table, ?> measure, List<String> stock) {
    Measure.requireName(
        name, Stream.of(List.of("game"), stock, names).flatMap(List::stream).toList());
    List<Function<Table, ?>> more = new ArrayList<>(functions);
    more.add(requireNonNull(measure, "measure"));
    return new FurtherMeasures(Stream.concat(names.stream(), Stream.of(name)).toList(), more);
  }

  boolean isEmpty() {
    return names.isEmpty();
  }

  /** One playing of a game: its stock measures, and its history. */
  @SuppressWarnings("ArrayRecordComponent") // it is never compared
  record Played(double[] stock, Table history) {}

  /** Returns a plan with these measures after the stock ones. Game 0 is played, for their kinds. */
  Plan plan(List<String> stock, List<String> suspects, IntFunction<Played> play) {
    List<Measure> measures = new ArrayList<>(Measure.ofInts(stock));
    List<?> first = values(0, play.apply(0));
    names.forEach(name -> measures.add(Measure.like(name, first.get(measures.size()))));
    List<String> all = Stream.concat(suspects.stream(), Stream.of("measure")).toList();
    return Plan.gameByGame(measures, all, game -> values(game, play.apply(game)));
  }

  private List<?> values(int game, Played played) {
    List<Object> values = new ArrayList<>(Arrays.stream(played.stock).boxed().toList());
    for (int i = 0; i < names.size(); i++) {
      // A table can be changed, so only the last measure is given the original.
      Table own = i + 1 < names.size() ? played.history.copy() : played.history;
      Function<Table, ?> measure = functions.get(i);
      values.add(
          OwnCode.call("measure " + Words.quote(names.get(i)), game, () -> measure.apply(own)));
    }
    return values;
  }
}
