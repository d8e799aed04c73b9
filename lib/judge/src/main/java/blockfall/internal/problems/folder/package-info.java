/** A problem that is a folder: a reference, a generator and samples. */
@NullMarked
package blockfall.internal.problems.folder;

import org.jspecify.annotations.NullMarked;
