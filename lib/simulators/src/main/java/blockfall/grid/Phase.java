package blockfall.grid;

/** The kinds of step that a turn or a round is made of. */
public enum Phase {
  /** A block slides in until it is held. */
  MOVE,
  /** The tiles that match are marked. */
  MATCH,
  /** Full lines or marked tiles vanish, and score. */
  DELETE,
  /** What is left falls. */
  GRAVITY,
  /** Lines at the wall are dropped to empty the light zone. */
  LIGHT_ZONE
}
