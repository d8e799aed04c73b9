package blockfall.monomino;

import blockfall.grid.Phase;

/** What one phase of a turn did to a board. */
record Change(Phase phase, Board before, Board after) {
  int points() {
    return phase == Phase.DELETE ? before.fullLines().size() : 0;
  }
}
