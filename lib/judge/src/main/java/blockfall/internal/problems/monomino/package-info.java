/** Monominodomino for the checker and the pictures: its cases, its mistakes and its story. */
@NullMarked
package blockfall.internal.problems.monomino;

import org.jspecify.annotations.NullMarked;
