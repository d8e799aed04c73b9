/** Charts and tables of tablesaw data. */
@NullMarked
package blockfall.internal.chart;

import org.jspecify.annotations.NullMarked;
