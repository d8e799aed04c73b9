package blockfall.internal.record;

/** How many steps of a run to keep, besides its last, and after how many lines to cut it off. */
public record Window(int mostSteps, long mostLines) {
  /** As much as a player holds. */
  public static final Window PLAYER = new Window(3000, 5_000_000);
}
