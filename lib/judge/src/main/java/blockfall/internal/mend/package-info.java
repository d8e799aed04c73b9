/**
 * Finds a small edit that makes a wrong program right. The source is read only roughly, which is
 * safe: an edit counts for nothing until the edited program has passed the whole check.
 */
@NullMarked
package blockfall.internal.mend;

import org.jspecify.annotations.NullMarked;
