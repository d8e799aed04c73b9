package blockfall.experiment;

import blockfall.internal.engine.Engine;
import java.util.List;

/**
 * How a run will be played.
 *
 * @param suspects the user's functions that the engine calls, such as "strategy"
 */
record Plan(List<Measure> measures, Engine engine, List<String> suspects) {
  List<String> names() {
    return measures.stream().map(Measure::name).toList();
  }
}
