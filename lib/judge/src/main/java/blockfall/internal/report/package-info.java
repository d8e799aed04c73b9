/** A result in words and boards. */
@NullMarked
package blockfall.internal.report;

import org.jspecify.annotations.NullMarked;
