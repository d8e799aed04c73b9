/**
 * Finds a program's boards among its arrays, and the line where they part from the rules. It knows
 * no puzzle.
 */
@NullMarked
package blockfall.internal.locate;

import org.jspecify.annotations.NullMarked;
