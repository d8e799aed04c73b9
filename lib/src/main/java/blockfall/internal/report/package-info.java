/**
 * What the checker hands to the view. Like the package above it, it is no part of the interface.
 */
@NullMarked
package blockfall.internal.report;

import org.jspecify.annotations.NullMarked;
