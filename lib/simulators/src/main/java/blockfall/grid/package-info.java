/** What both puzzles share: tiles on a grid, the three gravities, and the trace of a run. */
@NullMarked
package blockfall.grid;

import org.jspecify.annotations.NullMarked;
