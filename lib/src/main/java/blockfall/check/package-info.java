/** Generate, compare, shrink and explain: for the exercises, and for whole solutions. */
@NullMarked
package blockfall.check;

import org.jspecify.annotations.NullMarked;
