package app.lote.remote.shop;

import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.source.PriceSource;
import app.lote.remote.price.Presets;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** Makes connections from what users paste, and opens them. */
public final class ShopConnectors {
    private ShopConnectors() {}

    /**
     * Sends nothing. Refuses an address that does not suit the kind, or that would carry the key without HTTPS.
     *
     * @param address as the user pasted it; for the demo shop, the path of the file that keeps its state
     */
    public static ShopConnection connection(ShopKind kind, String address, @Nullable String location) {
        if (kind == ShopKind.DEMO) {
            return new ShopConnection(kind, address, location);
        }
        String url = Presets.source(kind.key(), "", address).url();
        return new ShopConnection(kind, url.replaceFirst("/(wp-json|admin/api|products/sku)/.*", ""), location);
    }

    /**
     * Sends nothing. Keep one connector for a whole job: it holds the token and the account of the shop's allowance.
     *
     * @param secret null only for the demo shop
     */
    public static ShopConnector open(ShopConnection connection, @Nullable String secret, Clock clock) {
        throw Failure.of(Reason.INVALID, "price.invalid.preset", connection.kind().key(), "");
    }

    /** The shop's regular prices as a price source, which takes the shop's own secret. Not for the demo shop. */
    public static PriceSource priceSource(String name, ShopConnection connection) {
        return Presets.source(connection.kind().key(), name, connection.address());
    }
}
