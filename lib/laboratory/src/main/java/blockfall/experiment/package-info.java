/** Seeded random runs as tablesaw tables, exact answers, and strategies. */
@NullMarked
package blockfall.experiment;

import org.jspecify.annotations.NullMarked;
