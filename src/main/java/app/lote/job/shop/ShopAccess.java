package app.lote.job.shop;

import app.lote.model.shop.Shop;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.source.PriceSource;
import app.lote.remote.connector.ShopConnector;
import app.lote.remote.connector.ShopCredentials;
import app.lote.remote.secret.Secrets;
import app.lote.remote.shop.ShopApprovals;
import app.lote.remote.shop.ShopConnectors;
import app.lote.store.db.Database;
import app.lote.store.shop.DemoShopTable;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens a saved shop's connector, with the secret that is kept for it. */
public final class ShopAccess {
    private static final String KEYCHAIN_PROBE = "keychain test";

    private final DemoShopTable demoShop;
    private final Secrets secrets;
    private final Clock clock;

    public ShopAccess(Database database, Secrets secrets, Clock clock) {
        this.demoShop = new DemoShopTable(database);
        this.secrets = secrets;
        this.clock = clock;
    }

    /** The shop's regular prices, looked up with the shop's credentials. Empty for the demo shop. */
    public static Optional<PriceSource> priceSource(Shop shop) {
        return shop.isDemo()
                ? Optional.empty()
                : Optional.of(ShopConnectors.priceSource(shop.name(), shop.connection())
                        .withSecretEnv(shop.secretEnv()));
    }

    public ShopCredentials credentialsOf(Shop shop) {
        return new ShopCredentials(secrets, shop);
    }

    public ShopApprovals approvals() {
        return new ShopApprovals(clock);
    }

    /** Only saving something tells, since a keychain may be there and be locked. */
    public boolean hasKeychain() {
        boolean kept = secrets.save(KEYCHAIN_PROBE, "nothing");
        secrets.remove(KEYCHAIN_PROBE);
        return kept;
    }

    public ShopConnector open(Shop shop, Map<String, String> environment) {
        return open(shop.connection(), credentialsOf(shop).read(environment));
    }

    /** With a secret that need not be saved yet. */
    public ShopConnector open(ShopConnection connection, @Nullable String secret) {
        return connection.kind() == ShopKind.DEMO
                ? ShopConnectors.openDemo(demoShop::read, demoShop::save)
                : ShopConnectors.open(connection, secret, clock);
    }
}
