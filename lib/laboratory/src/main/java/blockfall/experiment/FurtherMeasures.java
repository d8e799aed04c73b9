package blockfall.experiment;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import blockfall.internal.engine.Engine;
import java.util.ArrayList;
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
    Table sample = play.apply(0).history();
    for (int i = 0; i < names.size(); i++) {
      measures.add(Measure.like(names.get(i), measure(i, 0, sample)));
    }
    int width = measures.size();
    Engine engine =
        (first, count, played) -> {
          double[] values = new double[count * width];
          for (int row = 0; row < count; row++) {
            int game = first + row;
            Played result = play.apply(game);
            System.arraycopy(result.stock(), 0, values, row * width, stock.size());
            for (int i = 0, column = stock.size(); column < width; i++, column++) {
              values[row * width + column] =
                  measures.get(column).valueOf(measure(i, game, result.history()), game);
            }
            played.accept(1);
          }
          return values;
        };
    return new Plan(
        measures, engine, Stream.concat(suspects.stream(), Stream.of("measure")).toList());
  }

  /** A table can be changed, so only the last measure is given the original. */
  private Object measure(int i, int game, Table history) {
    Table own = i + 1 < names.size() ? history.copy() : history;
    return OwnCode.call(
        "measure " + Words.quote(names.get(i)), game, () -> functions.get(i).apply(own));
  }
}
