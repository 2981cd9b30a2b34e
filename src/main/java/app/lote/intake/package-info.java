/** Takes in the files that arrive with nobody at the keyboard: the watched folder and the HTTP API. */
@NullMarked
package app.lote.intake;

import org.jspecify.annotations.NullMarked;
