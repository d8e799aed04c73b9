/** Friends 4 Block for the checker and the pictures: its cases, its mistakes and its story. */
@NullMarked
package blockfall.internal.problems.friends;

import org.jspecify.annotations.NullMarked;
