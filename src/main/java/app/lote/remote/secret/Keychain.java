package app.lote.remote.secret;

import app.lote.support.Threads;
import com.github.javakeyring.Keyring;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The system's keychain. One that is missing, locked or silent holds nothing and takes nothing. */
final class Keychain {
    private static final Logger LOG = Logger.getLogger(Keychain.class.getName());
    private static final String SERVICE = "Lote";

    /** Long enough for the user to answer a prompt to unlock it. */
    private static final int PATIENCE_SECONDS = 60;

    /** The D-Bus library reports every connection, and at its finest level the messages. Held, so the level lasts. */
    private static final Logger DBUS_LOG = Logger.getLogger("org.freedesktop");

    @FunctionalInterface
    private interface Use {
        @Nullable
        String on(Keyring keyring) throws Exception;
    }

    boolean save(String key, String secret) {
        // Reading it back catches a backend that reports no error and stores nothing.
        return use(keyring -> {
                    keyring.setPassword(SERVICE, key, secret);
                    return keyring.getPassword(SERVICE, key);
                })
                .equals(Optional.of(secret));
    }

    Optional<String> find(String key) {
        return use(keyring -> keyring.getPassword(SERVICE, key));
    }

    void remove(String key) {
        use(keyring -> {
            keyring.deletePassword(SERVICE, key);
            return null;
        });
    }

    private static Optional<String> use(Use use) {
        CompletableFuture<Optional<String>> result = new CompletableFuture<>();
        Threads.start("keychain", () -> result.complete(attempt(use)));
        return result.completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private static Optional<String> attempt(Use use) {
        DBUS_LOG.setLevel(Level.OFF);
        try (Keyring keyring = Keyring.create()) {
            return Optional.ofNullable(use.on(keyring));
        } catch (Exception | LinkageError e) {
            LOG.fine("The keychain gave " + e.getClass().getName());
            return Optional.empty();
        }
    }
}
