/** Connecting a shop, and reviewing what is to be sent to it. */
@NullMarked
package app.lote.ui.shops;

import org.jspecify.annotations.NullMarked;
