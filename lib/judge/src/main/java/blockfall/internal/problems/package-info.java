/** What the checker knows of a problem and its mistakes. Each kind has a package below. */
@NullMarked
package blockfall.internal.problems;

import org.jspecify.annotations.NullMarked;
