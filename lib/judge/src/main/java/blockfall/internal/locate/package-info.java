/**
 * Finds a program's boards in a recording, and the first turn after which one differs from the
 * rules. It states what it has seen, and blames no line.
 */
@NullMarked
package blockfall.internal.locate;

import org.jspecify.annotations.NullMarked;
