package blockfall.internal.record;

import blockfall.internal.record.LineStep.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps a run of any length within a number of steps, by keeping only the first so many turns of
 * each line. The lines of inner loops run most often, so they go first, and the lines that start a
 * round or a generation stay to the end. What the lines left out have changed is kept.
 */
final class Thinner {
  private record Kept(LineStep step, int turn) {}

  private final int mostSteps;
  private final Map<Object, int[]> turns = new HashMap<>();
  private List<Kept> kept = new ArrayList<>();
  private int mostTurns;

  /** Keeps so many steps. Unless it thins, those are simply the first. */
  Thinner(int mostSteps, boolean thins) {
    this.mostSteps = mostSteps;
    mostTurns = thins ? mostSteps : Integer.MAX_VALUE;
  }

  /** Counts one more turn of a line, and returns its number. */
  int turnOf(Object line) {
    return mostTurns == Integer.MAX_VALUE
        ? 1
        : ++turns.computeIfAbsent(line, unused -> new int[1])[0];
  }

  boolean wants(int turn) {
    return turn <= mostTurns && kept.size() < mostSteps;
  }

  void add(LineStep step, int turn) {
    keep(step, turn);
    while (kept.size() >= mostSteps && 1 < mostTurns && mostTurns <= mostSteps) {
      mostTurns = Math.max(1, mostTurns * 3 / 4);
      List<Kept> before = kept;
      kept = new ArrayList<>();
      before.forEach(one -> keep(one.step, one.turn));
    }
  }

  List<LineStep> steps() {
    return kept.stream().map(Kept::step).toList();
  }

  /** Steps in a row that are left out become one. */
  private void keep(LineStep step, int turn) {
    boolean skipped = turn > mostTurns || step.event() == Event.SKIPS;
    if (skipped && !kept.isEmpty() && kept.get(kept.size() - 1).step.event() == Event.SKIPS) {
      kept.remove(kept.size() - 1);
    }
    kept.add(new Kept(skipped ? step.skipped() : step, turn));
  }
}
