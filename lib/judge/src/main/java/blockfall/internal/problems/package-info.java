/** What the checker must know of a problem. Each kind of problem has a package below. */
@NullMarked
package blockfall.internal.problems;

import org.jspecify.annotations.NullMarked;
