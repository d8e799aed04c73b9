/** The machinery of every exercise, the course's own and a teacher's. */
@NullMarked
package blockfall.internal.exercise;

import org.jspecify.annotations.NullMarked;
