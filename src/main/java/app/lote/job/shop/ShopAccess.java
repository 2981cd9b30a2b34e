package app.lote.job.shop;

import app.lote.model.shop.Shop;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.source.PriceSource;
import app.lote.remote.secret.SecretUnavailable;
import app.lote.remote.secret.Secrets;
import app.lote.remote.shop.ShopConnector;
import app.lote.remote.shop.ShopConnectors;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a saved shop's secret, and opens its connector. */
public final class ShopAccess {
    /** The demo shop's address. It is relative to the data folder, which may move. */
    public static final String DEMO_FILE = "demo-shop.json";

    private final Path dataFolder;
    private final Secrets secrets;
    private final Clock clock;

    public ShopAccess(Path dataFolder, Secrets secrets, Clock clock) {
        this.dataFolder = dataFolder;
        this.secrets = secrets;
        this.clock = clock;
    }

    /** A shop and its price source have one secret between them. Empty for the demo shop, which has neither. */
    public static Optional<PriceSource> priceSource(Shop shop) {
        return shop.isDemo()
                ? Optional.empty()
                : Optional.of(ShopConnectors.priceSource(shop.name(), shop.connection())
                        .withSecretEnv(shop.secretEnv()));
    }

    public ShopConnector open(Shop shop, Map<String, String> environment) {
        return open(shop.connection(), secretOf(shop, environment));
    }

    public ShopConnector open(ShopConnection connection, @Nullable String secret) {
        ShopConnection resolved = connection.kind() == ShopKind.DEMO
                ? new ShopConnection(
                        ShopKind.DEMO, dataFolder.resolve(connection.address()).toString(), connection.location())
                : connection;
        return ShopConnectors.open(resolved, secret, clock);
    }

    public @Nullable String secretOf(Shop shop, Map<String, String> environment) {
        PriceSource source = priceSource(shop).orElse(null);
        if (source == null) {
            return null;
        }
        String variable = shop.secretEnv();
        String secret = (variable == null ? saved(shop, source) : environment.getOrDefault(variable, "")).strip();
        if (variable != null && secret.isEmpty()) {
            throw Failure.of(Reason.UNAUTHORIZED, "shop.secret.variable-unset", shop.name(), variable);
        }
        Secrets.requireUsable(secret);
        return secret;
    }

    private String saved(Shop shop, PriceSource source) {
        try {
            return secrets.find(Secrets.keyOf(source))
                    .orElseThrow(() -> Failure.of(Reason.UNAUTHORIZED, "shop.secret.missing", shop.name()));
        } catch (SecretUnavailable e) {
            throw Failure.of(Reason.UNAUTHORIZED, "shop.secret.unavailable", shop.name());
        }
    }
}
