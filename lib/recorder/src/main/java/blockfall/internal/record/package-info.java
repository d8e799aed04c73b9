/** What a learner's code did, line by line. It knows no puzzle, and draws nothing. */
@NullMarked
package blockfall.internal.record;

import org.jspecify.annotations.NullMarked;
