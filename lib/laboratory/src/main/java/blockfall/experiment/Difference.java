package blockfall.experiment;

import blockfall.experiment.Measure.Kind;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.engine.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** One simulation less another, game by game: see {@link Simulation#minus}. */
final class Difference extends Simulation {
  private final Simulation first;
  private final Simulation second;

  Difference(Simulation first, Simulation second) {
    this.first = first;
    this.second = second;
  }

  @Override
  Plan plan(int games, Runner runner) {
    Plan a = first.plan(games, runner);
    Plan b = second.plan(games, runner);
    List<Measure> measures = new ArrayList<>();
    for (Measure ours : a.measures()) {
      for (Measure theirs : b.measures()) {
        Kind wider = Collections.max(List.of(ours.kind(), theirs.kind(), Kind.INT));
        if (ours.name().equals(theirs.name()) && wider != Kind.CATEGORY) {
          measures.add(new Measure(ours.name(), wider));
        }
      }
    }
    String fault =
        "There is nothing to subtract: one has the measures %s, and the other %s. Expected a"
            + " number or a boolean with the same name in both.";
    Require.that(!measures.isEmpty(), fault, Words.list(a.names()), Words.list(b.names()));
    int[] inA = measures.stream().map(Measure::name).mapToInt(a.names()::indexOf).toArray();
    int[] inB = measures.stream().map(Measure::name).mapToInt(b.names()::indexOf).toArray();
    Engine engine =
        (start, count, played) -> {
          double[] ofA = a.engine().play(start, count, part -> played.accept(part / 2));
          double[] ofB = b.engine().play(start, count, part -> played.accept(part / 2));
          double[] values = new double[count * inA.length];
          for (int row = 0, at = 0; row < count; row++) {
            for (int i = 0; i < inA.length; i++) {
              double gap =
                  ofA[row * a.measures().size() + inA[i]] - ofB[row * b.measures().size() + inB[i]];
              values[at++] = measures.get(i).valueOf(gap, start + row);
            }
          }
          return values;
        };
    Stream<String> suspects = Stream.concat(a.suspects().stream(), b.suspects().stream());
    return new Plan(measures, engine, suspects.distinct().toList());
  }

  @Override
  long work() {
    return first.work() + second.work();
  }

  @Override
  public String toString() {
    return "(" + first + ") minus (" + second + ")";
  }
}
