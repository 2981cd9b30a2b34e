/** Asks central banks for their daily exchange rates. */
@NullMarked
package app.lote.remote.bank;

import org.jspecify.annotations.NullMarked;
