/** The checks of the course's exercises, a class to a notebook. */
@NullMarked
package blockfall.internal.lessons;

import org.jspecify.annotations.NullMarked;
