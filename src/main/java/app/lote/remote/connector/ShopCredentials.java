package app.lote.remote.connector;

import app.lote.model.shop.Shop;
import app.lote.remote.secret.SecretUnavailable;
import app.lote.remote.secret.Secrets;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What opens one shop: a key, or a token with whatever renews it. It is kept in the keychain, or read from an environment
 * variable.
 */
public final class ShopCredentials {
    private final Secrets secrets;
    private final Shop shop;

    public ShopCredentials(Secrets secrets, Shop shop) {
        this.secrets = secrets;
        this.shop = shop;
    }

    /** Null for a shop that needs none. The keychain may ask the user, so this may block. */
    public @Nullable String read(Map<String, String> environment) {
        if (!shop.kind().needsSecret()) {
            return null;
        }
        String variable = shop.secretEnv();
        String secret = (variable == null ? saved() : environment.getOrDefault(variable, "")).strip();
        if (variable != null && secret.isEmpty()) {
            throw Failure.of(Reason.UNAUTHORIZED, "shop.secret.variable-unset", shop.name(), variable);
        }
        Secrets.requireUsable(secret);
        return secret;
    }

    /**
     * Replaces what is saved, as for a new key or a renewed token. False if it will not outlast this process: there is no
     * keychain, or the shop reads a variable, which Lote cannot set.
     */
    public boolean save(String secret) {
        return keychainKey().map(key -> secrets.save(key, secret.strip())).orElse(false);
    }

    /** Whether the keychain, or this process, holds it. */
    public boolean isSaved() {
        return findSaved().isPresent();
    }

    /** Empty if it is not kept in the keychain, or cannot be had now. */
    public Optional<String> findSaved() {
        try {
            return keychainKey().isEmpty()
                    ? Optional.empty()
                    : secrets.find(keychainKey().get());
        } catch (SecretUnavailable e) {
            return Optional.empty();
        }
    }

    public void remove() {
        keychainKey().ifPresent(secrets::remove);
    }

    /**
     * Its name in the keychain; empty if it is not kept there. The name includes the host, so that a secret is never sent
     * to another host that takes over the shop's name. A lookup with the shop as its price source finds it by this name too.
     */
    public Optional<String> keychainKey() {
        return shop.kind().needsSecret() && shop.secretEnv() == null
                ? Optional.of(Secrets.keyOf(shop.name(), shop.connection().address()))
                : Optional.empty();
    }

    private String saved() {
        try {
            return secrets.find(keychainKey().orElseThrow())
                    .orElseThrow(() -> Failure.of(Reason.UNAUTHORIZED, "shop.secret.missing", shop.name()));
        } catch (SecretUnavailable e) {
            throw Failure.of(Reason.UNAUTHORIZED, "shop.secret.unavailable", shop.name());
        }
    }
}
