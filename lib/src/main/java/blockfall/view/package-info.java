/** Boards, filmstrips, the player, tables, charts and verdicts, as HTML and as plain text. */
@NullMarked
package blockfall.view;

import org.jspecify.annotations.NullMarked;
