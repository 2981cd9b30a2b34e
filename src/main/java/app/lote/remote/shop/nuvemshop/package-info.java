/** The connector for Nuvemshop, which is Tiendanube in Spanish. */
@NullMarked
package app.lote.remote.shop.nuvemshop;

import org.jspecify.annotations.NullMarked;
