/** Fast ways to play and to solve the two puzzles. Each is tested against the readable rules. */
@NullMarked
package blockfall.internal.engine;

import org.jspecify.annotations.NullMarked;
