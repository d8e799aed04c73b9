/** Things to play with in a notebook. Each takes an event, and gives back a picture. */
@NullMarked
package blockfall.internal.live;

import org.jspecify.annotations.NullMarked;
