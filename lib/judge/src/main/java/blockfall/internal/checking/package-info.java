/** The steps of a check, from a file or a method to its report. */
@NullMarked
package blockfall.internal.checking;

import org.jspecify.annotations.NullMarked;
