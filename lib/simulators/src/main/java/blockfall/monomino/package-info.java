/** The rules of Monominodomino (Baekjoon 20061 and 19235), with one named operation per phase. */
@NullMarked
package blockfall.monomino;

import org.jspecify.annotations.NullMarked;
