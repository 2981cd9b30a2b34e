package app.lote.remote.secret;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A keychain that a test can fill and lock. */
public final class FakeKeychain implements Keychain {
    public final Map<String, String> entries = new ConcurrentHashMap<>();
    public volatile boolean locked;

    @Override
    public boolean save(String account, String secret) {
        if (!locked) {
            entries.put(account, secret);
        }
        return !locked;
    }

    @Override
    public Optional<String> find(String account) throws SecretUnavailable {
        if (locked) {
            throw new SecretUnavailable();
        }
        return Optional.ofNullable(entries.get(account));
    }

    @Override
    public void remove(String account) {
        if (!locked) {
            entries.remove(account);
        }
    }
}
