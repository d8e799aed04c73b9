/** Turns random words into fair draws and blocks. A change here changes what every seed gives. */
@NullMarked
package blockfall.internal.engine.dealing;

import org.jspecify.annotations.NullMarked;
