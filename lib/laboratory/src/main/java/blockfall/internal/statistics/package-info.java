/** Means and their intervals. */
@NullMarked
package blockfall.internal.statistics;

import org.jspecify.annotations.NullMarked;
