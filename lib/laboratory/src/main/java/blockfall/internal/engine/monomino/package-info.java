/** Plays random games of Monominodomino: on stacks under any rules, or from a table. */
@NullMarked
package blockfall.internal.engine.monomino;

import org.jspecify.annotations.NullMarked;
