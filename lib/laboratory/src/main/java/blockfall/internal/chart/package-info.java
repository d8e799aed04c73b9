/**
 * Charts and tables. A {@code Plot} works out what to show, and a {@code Figure} has JFreeChart
 * draw it.
 */
@NullMarked
package blockfall.internal.chart;

import org.jspecify.annotations.NullMarked;
