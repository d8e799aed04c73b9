package blockfall.experiment;

import blockfall.internal.Words;
import blockfall.internal.engine.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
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
    List<String> shared = new ArrayList<>(numbers(a));
    shared.retainAll(numbers(b));
    if (shared.isEmpty()) {
      throw new IllegalArgumentException(
          Words.format(
              "There is nothing to subtract: one has the measures %s, and the other %s. Expected a"
                  + " number or a boolean with the same name in both.",
              Words.list(a.names()), Words.list(b.names())));
    }
    int[] inA = shared.stream().mapToInt(a.names()::indexOf).toArray();
    int[] inB = shared.stream().mapToInt(b.names()::indexOf).toArray();
    List<Measure> measures =
        IntStream.range(0, inA.length)
            .mapToObj(i -> between(a.measures().get(inA[i]), b.measures().get(inB[i])))
            .toList();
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

  private static List<String> numbers(Plan plan) {
    return plan.measures().stream()
        .filter(measure -> measure.kind() != Measure.Kind.CATEGORY)
        .map(Measure::name)
        .toList();
  }

  /** The difference is of the wider kind of number. */
  private static Measure between(Measure a, Measure b) {
    Stream<Measure.Kind> kinds = Stream.of(a.kind(), b.kind(), Measure.Kind.INT);
    Stream<Measure.Kind> numbers = kinds.filter(kind -> kind != Measure.Kind.BOOLEAN);
    return new Measure(a.name(), Collections.max(numbers.toList()));
  }

  @Override
  public String toString() {
    return "(" + first + ") minus (" + second + ")";
  }
}
