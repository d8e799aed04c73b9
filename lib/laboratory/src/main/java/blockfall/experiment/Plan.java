package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.engine.Engine;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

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

  /** Calls a user's function, so that a failure says in which game it came. */
  static <T> T call(String what, int game, Supplier<T> function) {
    Require.notInterrupted();
    try {
      return function.get();
    } catch (RuntimeException e) {
      Require.notInterrupted();
      if (e.getClass().getName().startsWith("jdk.jshell.")) {
        throw e; // the kernel turns this into the name that is not defined yet
      }
      // A notebook shows no causes, so this one's message and lines are taken over.
      IllegalStateException failure =
          new IllegalStateException("In game " + game + ", your " + what + " threw " + e, e);
      failure.setStackTrace(e.getStackTrace());
      throw failure;
    }
  }
}
