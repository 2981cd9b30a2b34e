/** The built-in shop, for trying Lote with no key and no network. */
@NullMarked
package app.lote.remote.shop.demo;

import org.jspecify.annotations.NullMarked;
