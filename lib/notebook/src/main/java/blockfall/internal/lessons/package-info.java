/** The arguments and the trusted methods of the course's exercises. */
@NullMarked
package blockfall.internal.lessons;

import org.jspecify.annotations.NullMarked;
