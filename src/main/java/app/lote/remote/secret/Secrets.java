package app.lote.remote.secret;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.source.PriceSource;
import app.lote.remote.price.SourceCheck;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps secrets in the system's keychain or, where there is none, in memory until Lote exits. A
 * keychain may prompt the user, so these methods may block.
 */
public final class Secrets {
    private final Map<String, String> inMemory = new ConcurrentHashMap<>();
    private final Supplier<Optional<Keychain>> keychain;

    public Secrets(Path dataFolder) {
        this(() -> mayHaveKeychain() ? Optional.of(new Keychain()) : Optional.empty());
    }

    private Secrets(Supplier<Optional<Keychain>> keychain) {
        this.keychain = keychain;
    }

    public static Secrets withoutKeychain() {
        return new Secrets(Optional::empty);
    }

    /** The key holds the host, so a secret is never found for a source of that name that points somewhere else. */
    public static String keyOf(PriceSource source) {
        return source.name() + " at "
                + source.url().replaceFirst("(?s)^([^/]*//[^/?#]*).*", "$1").toLowerCase(Locale.ROOT);
    }

    /** Returns false if the secret is only kept until Lote exits. */
    public boolean save(String key, String secret) {
        SourceCheck.requireSecret(secret);
        if (keychain.get().map(chain -> chain.save(key, secret)).orElse(false)) {
            inMemory.remove(key);
            return true;
        }
        inMemory.put(key, secret);
        return false;
    }

    public Optional<String> find(String key) {
        return Optional.ofNullable(inMemory.get(key)).or(() -> keychain.get().flatMap(chain -> chain.find(key)));
    }

    public void remove(String key) {
        inMemory.remove(key);
        keychain.get().ifPresent(chain -> chain.remove(key));
    }

    /** From the variable that the source names, or else as it was saved. Null if it needs none. */
    public @Nullable String secretOf(PriceSource source, Map<String, String> environment) {
        if (!source.needsSecret()) {
            return null;
        }
        String variable = source.secretEnv();
        String secret = (variable == null ? saved(source) : environment.getOrDefault(variable, "")).strip();
        if (variable != null && secret.isEmpty()) {
            throw Failure.of(Reason.UNAUTHORIZED, "price.secret.variable-unset", source.label(), variable);
        }
        if (!SourceCheck.isUsable(secret)) {
            throw Failure.of(Reason.UNAUTHORIZED, "price.invalid.secret");
        }
        if (source.basic() && !secret.contains(":")) {
            throw Failure.of(Reason.UNAUTHORIZED, "price.secret.not-basic", source.label());
        }
        return secret;
    }

    private String saved(PriceSource source) {
        Optional<String> secret = source.name().isEmpty() ? Optional.empty() : find(keyOf(source));
        return secret.orElseThrow(() -> Failure.of(Reason.UNAUTHORIZED, "price.secret.missing", source.label()));
    }

    /** Elsewhere the keychain is reached over D-Bus, and looking for a bus that is not there is slow and noisy. */
    private static boolean mayHaveKeychain() {
        String system = System.getProperty("os.name", "");
        return system.startsWith("Windows")
                || system.startsWith("Mac")
                || !requireNonNullElse(System.getenv("DBUS_SESSION_BUS_ADDRESS"), "")
                        .isEmpty();
    }
}
