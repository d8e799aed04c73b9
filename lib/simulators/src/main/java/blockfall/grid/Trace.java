package blockfall.grid;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Require;
import java.util.List;

/**
 * The story of a run: where it started, and every step since.
 *
 * <pre>{@code
 * Trace<Monomino> trace = Monomino.empty().trace(Samples.blocks(7));
 * trace.turns(3, 4);   // only the third and fourth blocks
 * trace.end().score(); // 2
 * }</pre>
 *
 * @param <S> the board or game that was played
 */
public record Trace<S>(S start, List<Step<S>> steps) {
  /** Copies the steps. */
  public Trace {
    steps = List.copyOf(steps);
  }

  /** Returns the position after the last step. */
  public S end() {
    return steps.isEmpty() ? start : steps.get(steps.size() - 1).after();
  }

  /** Returns the part from one block or round to another, both included and counted from 1. */
  public Trace<S> turns(int first, int last) {
    Require.that(!steps.isEmpty(), "This trace has no turns: nothing happened in it.");
    int lastTurn = steps.get(steps.size() - 1).turn();
    Require.between("the first turn", first, steps.get(0).turn(), lastTurn);
    Require.between("the last turn", last, first, lastTurn);
    List<Step<S>> window =
        steps.stream().filter(step -> first <= step.turn() && step.turn() <= last).toList();
    return new Trace<>(window.get(0).before(), window);
  }

  /** Returns the captions, one to a line. */
  @Override
  public String toString() {
    return steps.stream().map(Step::caption).collect(joining("\n"));
  }
}
