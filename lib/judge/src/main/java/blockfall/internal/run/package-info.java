/**
 * Starts and stops a learner's code. All that depends on a language or on the operating system is
 * here.
 */
@NullMarked
package blockfall.internal.run;

import org.jspecify.annotations.NullMarked;
