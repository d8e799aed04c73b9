/** Pictures as PNG and SVG files. */
@NullMarked
package blockfall.internal.image;

import org.jspecify.annotations.NullMarked;
