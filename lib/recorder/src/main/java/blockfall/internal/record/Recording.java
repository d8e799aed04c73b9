package blockfall.internal.record;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a run did. Each step holds only what has changed since the one before.
 *
 * @param linesRun how many lines began in all, recorded or not
 * @param gapAt the index of the step before which lines were left out, or -1
 * @param repeating of a run that was cut off, the lines that it was going round
 */
public record Recording(
    List<LineStep> steps, End end, long linesRun, int gapAt, List<SourceLine> repeating) {
  /** How the run ended. */
  public enum End {
    FINISHED,
    THREW,
    TOO_LONG,
    TOO_DEEP
  }

  /** Returns the steps from one up to another, or as many of those as exist. */
  public Recording part(int from, int to) {
    int first = Math.max(0, from);
    int last = Math.min(to, steps.size());
    List<LineStep> kept = new ArrayList<>(List.of(catchingUp(0, first)));
    kept.addAll(steps.subList(first + 1, last));
    return new Recording(
        kept, last == steps.size() ? end : End.FINISHED, last - first, -1, List.of());
  }

  /** Returns as much as a player holds. */
  public Recording brief() {
    if (steps.size() <= Window.PLAYER.mostSteps()) {
      return this;
    }
    Thinner thinner = new Thinner(Window.PLAYER.mostSteps(), true);
    steps
        .subList(0, steps.size() - 1)
        .forEach(step -> thinner.add(step, thinner.turnOf(step.line())));
    List<LineStep> kept = new ArrayList<>(thinner.steps());
    kept.add(steps.get(steps.size() - 1));
    return new Recording(kept, end, linesRun, gapAt < 0 ? -1 : kept.size() - 1, repeating);
  }

  /** Returns a step with the changes of those before it that are left out. */
  private LineStep catchingUp(int from, int index) {
    Map<Integer, Contents> changed = new HashMap<>();
    steps.subList(from, index + 1).forEach(earlier -> changed.putAll(earlier.changed()));
    LineStep step = steps.get(index);
    return step.with(step.variables(), changed);
  }
}
