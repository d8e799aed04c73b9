/** Reads and compiles a teacher's checks, for the programs that hand homework out and mark it. */
@NullMarked
package blockfall.internal.homework;

import org.jspecify.annotations.NullMarked;
