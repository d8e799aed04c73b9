/** What a notebook calls to draw boards, filmstrips, the player, tables, charts and verdicts. */
@NullMarked
package blockfall.view;

import org.jspecify.annotations.NullMarked;
