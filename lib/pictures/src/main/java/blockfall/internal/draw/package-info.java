/** Scenes, frames, films and the player, as HTML and as plain text. None of them knows a puzzle. */
@NullMarked
package blockfall.internal.draw;

import org.jspecify.annotations.NullMarked;
