/** Plays boards of Friends 4 Block, with the tiles as bits so that many are compared at once. */
@NullMarked
package blockfall.internal.engine.friends;

import org.jspecify.annotations.NullMarked;
