package blockfall.internal.record;

/**
 * Which part of a run to record, and when to cut the run off.
 *
 * @param from the first line to keep, by the count of lines begun
 * @param to the last such line. The end of a run is kept too if this is {@link Long#MAX_VALUE}.
 * @param changesOnly whether to keep only steps that change an array, and only arrays in them
 */
public record Window(long from, long to, int mostSteps, boolean changesOnly, long mostLines) {
  /** How many steps a player holds. */
  public static final int MOST_STEPS = 3000;

  /** The start and the end of a run, for a player. */
  public static final Window WHOLE = new Window(0, Long.MAX_VALUE, MOST_STEPS, false, 5_000_000);
}
