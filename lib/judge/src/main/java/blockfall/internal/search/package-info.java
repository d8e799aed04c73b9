/** Tries cases, compares and shrinks. It knows no puzzle, and returns data and not sentences. */
@NullMarked
package blockfall.internal.search;

import org.jspecify.annotations.NullMarked;
