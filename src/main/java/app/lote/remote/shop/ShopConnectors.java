package app.lote.remote.shop;

import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.source.PriceSource;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.price.Presets;
import app.lote.remote.secret.Secrets;
import app.lote.remote.shop.demo.DemoConnector;
import app.lote.remote.shop.nuvemshop.NuvemshopConnector;
import app.lote.remote.shop.shopify.ShopifyConnector;
import app.lote.remote.shop.woocommerce.ApplicationPassword;
import app.lote.remote.shop.woocommerce.WooConnector;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes connections from what users paste, and opens them. */
public final class ShopConnectors {
    /** Where a price source's address goes on beyond its shop's. */
    private static final String API_PATH = "/(wp-json|admin/api|products/sku)/.*";

    private ShopConnectors() {}

    /**
     * Sends nothing. Refuses an address that does not suit the kind, or that would carry the key without HTTPS.
     *
     * @param address as the user pasted it; ignored for the demo shop
     */
    public static ShopConnection connection(ShopKind kind, String address, @Nullable String location) {
        if (kind == ShopKind.DEMO) {
            return new ShopConnection(kind, "", location);
        }
        try {
            String url = Presets.source(kind.key(), "", address).url();
            return new ShopConnection(kind, url.replaceFirst(API_PATH, ""), location);
        } catch (Failure refused) {
            throw refused.message().code().startsWith("price.invalid.http")
                    ? Failure.of(Reason.INVALID, "connector.invalid.http")
                    : Failure.of(Reason.INVALID, "connector.invalid.address", kind.title(), kind.addressHint());
        }
    }

    /**
     * Sends nothing. Keep one connector for a whole job: it holds the token and the account of the shop's allowance.
     * The demo shop has {@link #openDemo}.
     */
    public static ShopConnector open(ShopConnection stored, @Nullable String secret, Clock clock) {
        // Checked again, so that no connection from any other origin can send a key without HTTPS.
        ShopConnection connection = connection(stored.kind(), stored.address(), stored.location());
        String key = secret == null ? "" : secret.strip();
        Secrets.requireUsable(key);
        if (!key.matches("\\p{Graph}+") && !(connection.kind().takesApproval() && ApplicationPassword.isOne(key))) {
            throw Failure.of(
                    Reason.UNAUTHORIZED,
                    "connector.invalid.key",
                    connection.kind().keyHint());
        }
        return switch (connection.kind()) {
            case WOOCOMMERCE -> new WooConnector(connection, key, clock);
            case SHOPIFY -> new ShopifyConnector(connection, key, clock);
            case NUVEMSHOP -> new NuvemshopConnector(connection, key, clock);
            case DEMO -> throw new IllegalArgumentException("The demo shop has no address");
        };
    }

    /**
     * Opens the demo shop, whose state the caller keeps.
     *
     * @param written gives all that {@code save} was given, with the latest value for each key
     */
    public static ShopConnector openDemo(
            Supplier<Map<String, BigDecimal>> written, Consumer<Map<String, BigDecimal>> save) {
        return new DemoConnector(written, save);
    }

    /** The shop's regular prices as a price source, which takes the shop's own secret. Not for the demo shop. */
    public static PriceSource priceSource(String name, ShopConnection connection) {
        return Presets.source(connection.kind().key(), name, connection.address());
    }
}
