/** One Monominodomino board as a table of its positions, and the exact answers that it gives. */
@NullMarked
package blockfall.internal.engine.states;

import org.jspecify.annotations.NullMarked;
