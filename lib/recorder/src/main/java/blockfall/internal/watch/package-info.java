/** Turns a recording of a learner's code into the line-by-line player, its still and its text. */
@NullMarked
package blockfall.internal.watch;

import org.jspecify.annotations.NullMarked;
