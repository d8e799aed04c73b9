package blockfall.internal.record;

import java.time.Duration;

/**
 * How many steps of a run to keep, besides its last, and after how many lines to cut it off.
 *
 * @param thins whether a longer run is kept whole at a coarser grain, and not only its start
 * @param patience a run that has taken this long is cut off soon, though it has run fewer lines
 */
public record Window(int mostSteps, long mostLines, boolean thins, Duration patience) {
  /** As much as a player holds. */
  public static final Window PLAYER = new Window(3000, 5_000_000, true, Duration.ofSeconds(10));
}
