/** What ties the library to a running Jupyter kernel: the agent, display and progress. */
@NullMarked
package blockfall.internal.kernel;

import org.jspecify.annotations.NullMarked;
