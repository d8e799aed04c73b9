/**
 * Small tools that several packages share. They are public only so that those packages can reach
 * them: they are no part of the library's interface, and may change in any release.
 */
@NullMarked
package blockfall.internal;

import org.jspecify.annotations.NullMarked;
