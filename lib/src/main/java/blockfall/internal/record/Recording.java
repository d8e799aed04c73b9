package blockfall.internal.record;

import java.util.List;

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
}
