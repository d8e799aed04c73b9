/** The arguments of the course's exercises, and the race of strategies. */
@NullMarked
package blockfall.internal.lessons;

import org.jspecify.annotations.NullMarked;
