/** What all connectors need for talking to a shop: requests, replies, and the shop's allowance. */
@NullMarked
package app.lote.remote.shop.transport;

import org.jspecify.annotations.NullMarked;
