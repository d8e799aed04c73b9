/** Reading a text file however it was saved, and writing one without losing another. */
@NullMarked
package blockfall.internal.files;

import org.jspecify.annotations.NullMarked;
