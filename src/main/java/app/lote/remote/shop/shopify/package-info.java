/** The connector for Shopify's Admin GraphQL API. */
@NullMarked
package app.lote.remote.shop.shopify;

import org.jspecify.annotations.NullMarked;
