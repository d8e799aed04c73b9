/** How each of the two puzzles looks, as a scene and as a film. */
@NullMarked
package blockfall.internal.films;

import org.jspecify.annotations.NullMarked;
