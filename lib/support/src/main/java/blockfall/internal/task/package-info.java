/** Long work: its threads, its progress and where its pictures go, passed along as one context. */
@NullMarked
package blockfall.internal.task;

import org.jspecify.annotations.NullMarked;
