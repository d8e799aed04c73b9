/** The rules of Friends 4 Block (Programmers 17679), with one named operation per phase. */
@NullMarked
package blockfall.friends;

import org.jspecify.annotations.NullMarked;
