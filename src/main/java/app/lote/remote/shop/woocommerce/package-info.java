/** The connector for WooCommerce's REST API, version 3. */
@NullMarked
package app.lote.remote.shop.woocommerce;

import org.jspecify.annotations.NullMarked;
