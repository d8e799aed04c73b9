package blockfall.internal.record;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a run did.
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
    List<LineStep> part = steps.subList(Math.max(0, from), Math.min(to, steps.size()));
    return new Recording(part, to < steps.size() ? End.FINISHED : end, part.size(), -1, List.of());
  }

  /** Returns as much as a player holds. */
  public Recording brief() {
    if (steps.size() <= Window.PLAYER.mostSteps()) {
      return this;
    }
    Thinner thinner = new Thinner(Window.PLAYER.mostSteps(), true);
    for (LineStep step : steps.subList(0, steps.size() - 1)) {
      thinner.add(step, thinner.turnOf(step.line()));
    }
    List<LineStep> kept = new ArrayList<>(thinner.steps());
    kept.add(steps.get(steps.size() - 1));
    return new Recording(kept, end, linesRun, gapAt < 0 ? -1 : kept.size() - 1, repeating);
  }

  /** Of the last lines of a run, each with its least depth, returns those of the loop itself. */
  static List<SourceLine> outermost(Map<SourceLine, Integer> depths) {
    Integer least = depths.values().stream().min(Integer::compare).orElse(0);
    return depths.keySet().stream()
        .filter(line -> least.equals(depths.get(line)))
        .sorted(
            comparing((SourceLine line) -> line.listing().name())
                .thenComparingInt(SourceLine::number))
        .toList();
  }
}
