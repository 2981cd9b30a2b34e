package app.lote.model.shop;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.model.shop.remote.ShopKind;
import org.jspecify.annotations.Nullable;

/**
 * A saved shop. It names where its secret is, and never holds it.
 *
 * @param id never used again once the shop is removed
 * @param catalog the one that it pulls into and publishes from, under its present name
 * @param secretEnv the environment variable that holds the secret; null for the keychain
 */
public record Shop(
        int id,
        String name,
        ShopConnection connection,
        CatalogRef catalog,
        @Nullable String secretEnv) {
    public ShopKind kind() {
        return connection.kind();
    }

    public boolean isDemo() {
        return kind() == ShopKind.DEMO;
    }

    public ShopRef ref() {
        return new ShopRef(id, name, isDemo(), secretEnv);
    }
}
