/** The judges' problems, their samples, and their input as people really keep it. */
@NullMarked
package blockfall.input;

import org.jspecify.annotations.NullMarked;
