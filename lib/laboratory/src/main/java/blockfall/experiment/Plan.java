package blockfall.experiment;

import blockfall.internal.engine.Engine;
import java.util.List;
import java.util.function.IntFunction;

/**
 * How a run will be played.
 *
 * @param suspects the user's functions that the engine calls, such as "strategy"
 */
record Plan(List<Measure> measures, Engine engine, List<String> suspects) {
  /** Returns a plan for code that gives one game's values at a time, of any kinds. */
  static Plan gameByGame(List<Measure> measures, List<String> suspects, IntFunction<List<?>> play) {
    int width = measures.size();
    Engine engine =
        (first, count, played) -> {
          double[] values = new double[count * width];
          for (int row = 0; row < count; row++) {
            List<?> given = play.apply(first + row);
            for (int i = 0; i < width; i++) {
              values[row * width + i] = measures.get(i).valueOf(given.get(i), first + row);
            }
            played.accept(1);
          }
          return values;
        };
    return new Plan(measures, engine, suspects);
  }

  List<String> names() {
    return measures.stream().map(Measure::name).toList();
  }
}
