package app.lote.model.shop.remote;

import org.jspecify.annotations.Nullable;

/**
 * Where a shop is. It may be stored and shown, since the secret is always passed beside it.
 *
 * @param address as the connectors' factory made it from what the user pasted; empty for the demo shop
 * @param location the id of the location whose stock is read and written; null for a shop that has only one
 */
public record ShopConnection(
        ShopKind kind, String address, @Nullable String location) {}
