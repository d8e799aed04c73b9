/** Means, their intervals, and the groups of a table's rows that they are taken over. */
@NullMarked
package blockfall.internal.statistics;

import org.jspecify.annotations.NullMarked;
