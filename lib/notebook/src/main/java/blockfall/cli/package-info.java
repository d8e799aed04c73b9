/**
 * The command line: arguments in, text and an exit code out. It is no part of the Java interface.
 */
@NullMarked
package blockfall.cli;

import org.jspecify.annotations.NullMarked;
