/** The judge problems, each in a package of its own, and the check of a whole solution. */
@NullMarked
package blockfall.internal.problems;

import org.jspecify.annotations.NullMarked;
