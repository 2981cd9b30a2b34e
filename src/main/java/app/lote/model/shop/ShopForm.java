package app.lote.model.shop;

import app.lote.model.shop.remote.ShopKind;
import org.jspecify.annotations.Nullable;

/**
 * What the user enters to connect a shop, apart from the secret.
 *
 * @param address as it was pasted; ignored for the demo shop
 * @param location the id or the name of one of the shop's locations; null for a shop that has no more than one
 * @param secretEnv the environment variable that holds the secret; null for the keychain
 */
public record ShopForm(
        String name,
        ShopKind kind,
        String address,
        @Nullable String location,
        String catalog,
        @Nullable String secretEnv) {}
