/** What a notebook calls to check an exercise or a whole solution. */
@NullMarked
package blockfall.check;

import org.jspecify.annotations.NullMarked;
