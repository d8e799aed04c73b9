package blockfall.experiment;

import blockfall.internal.Words;
import blockfall.internal.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** One simulation less another, game by game: see {@link Simulation#minus}. */
final class Difference extends Simulation {
  private final Simulation first;
  private final Simulation second;

  Difference(Simulation first, Simulation second, int threads) {
    super(threads);
    this.first = first;
    this.second = second;
  }

  @Override
  public Simulation withThreads(int threads) {
    return new Difference(first, second, threads);
  }

  @Override
  public Table history(int game) {
    return new Runner(this, 1, done -> {}).row(requireGameNumber(game));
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
    return new Plan(
        measures,
        engine,
        Stream.concat(a.suspects().stream(), b.suspects().stream()).distinct().toList());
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

  private static Measure between(Measure a, Measure b) {
    List<Measure.Kind> kinds = List.of(a.kind(), b.kind());
    if (kinds.contains(Measure.Kind.DOUBLE)) {
      return new Measure(a.name(), Measure.Kind.DOUBLE);
    }
    return new Measure(
        a.name(), kinds.contains(Measure.Kind.LONG) ? Measure.Kind.LONG : Measure.Kind.INT);
  }

  @Override
  public String toString() {
    return "(" + first + ") minus (" + second + ")";
  }
}
