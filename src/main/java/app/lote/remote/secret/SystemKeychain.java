package app.lote.remote.secret;

import static java.util.Objects.requireNonNullElse;

import app.lote.support.OperatingSystem;
import app.lote.support.Threads;
import com.github.javakeyring.BackendNotSupportedException;
import com.github.javakeyring.Keyring;
import com.github.javakeyring.PasswordAccessException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The keychain of Windows, macOS or a Linux desktop. */
final class SystemKeychain implements Keychain {
    private static final Logger LOG = Logger.getLogger(SystemKeychain.class.getName());
    private static final String SERVICE = "Lote";

    /** Long enough for the user to answer a prompt to unlock it. */
    private static final int TIMEOUT_SECONDS = 60;

    /** The library has one exception for all trouble. These are its backends' texts for an entry that is not there. */
    private static final Pattern NO_ENTRY =
            Pattern.compile("No stored credentials match|Password is not in wallet|Password not Found|Error code 1168");

    /**
     * The D-Bus library logs every connection, and at its finest level the messages. The logger is kept in a field,
     * since its level would be lost when it is garbage collected.
     */
    private static final Logger DBUS_LOG = Logger.getLogger("org.freedesktop");

    /** One thread, so that the user sees one prompt at a time. */
    private final Executor calls = Executors.newSingleThreadExecutor(Threads.named("keychain"));

    @FunctionalInterface
    private interface Call {
        @Nullable
        String on(Keyring keyring) throws PasswordAccessException;
    }

    private SystemKeychain() {}

    /** On Linux the keychain is reached over D-Bus, and looking for a bus that is not there is slow and noisy. */
    static Keychain ifAny() {
        boolean hasBus = !requireNonNullElse(System.getenv("DBUS_SESSION_BUS_ADDRESS"), "")
                .isEmpty();
        return OperatingSystem.current() != OperatingSystem.LINUX || hasBus ? new SystemKeychain() : NONE;
    }

    @Override
    public boolean save(String account, String secret) {
        try {
            // Reading it back catches a backend that reports no error and stores nothing.
            return call(keyring -> {
                        keyring.setPassword(SERVICE, account, secret);
                        return keyring.getPassword(SERVICE, account);
                    })
                    .equals(Optional.of(secret));
        } catch (SecretUnavailable locked) {
            return false;
        }
    }

    @Override
    public Optional<String> find(String account) throws SecretUnavailable {
        return call(keyring -> keyring.getPassword(SERVICE, account));
    }

    @Override
    public void remove(String account) {
        try {
            call(keyring -> {
                keyring.deletePassword(SERVICE, account);
                return null;
            });
        } catch (SecretUnavailable locked) {
            LOG.warning("The keychain is locked, so its entry “" + account + "” stays there unused");
        }
    }

    private Optional<String> call(Call call) throws SecretUnavailable {
        try {
            // A call whose time ran out while it was queued is never started.
            return CompletableFuture.supplyAsync(() -> attempt(call), calls)
                    .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            LOG.fine("The keychain gave "
                    + requireNonNullElse(e.getCause(), e).getClass().getName());
            throw new SecretUnavailable();
        }
    }

    private static Optional<String> attempt(Call call) {
        DBUS_LOG.setLevel(Level.OFF);
        try (Keyring keyring = Keyring.create()) {
            return Optional.ofNullable(call.on(keyring));
        } catch (BackendNotSupportedException | LinkageError noKeychain) {
            return Optional.empty();
        } catch (Exception e) {
            if (NO_ENTRY.matcher(requireNonNullElse(e.getMessage(), "")).lookingAt()) {
                return Optional.empty();
            }
            throw new CompletionException(e);
        }
    }
}
