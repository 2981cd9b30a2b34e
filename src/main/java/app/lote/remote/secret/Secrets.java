package app.lote.remote.secret;

import app.lote.model.source.PriceSource;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a data folder's secrets in the system's keychain or, where there is none, in memory until Lote exits. A
 * keychain may prompt the user, so these methods may block.
 */
public final class Secrets {
    private static final int LONGEST = 8000;

    private final Map<String, String> inMemory = new ConcurrentHashMap<>();
    private final KeychainIndex index;
    private final Keychain keychain;

    /** A folder that holds the database of version 0.1.0 takes over the keychain entries of that version. */
    public Secrets(Path dataFolder, boolean holdsFormat1) {
        this(dataFolder, holdsFormat1, SystemKeychain.ifAny());
    }

    public Secrets(Path dataFolder, boolean holdsFormat1, Keychain keychain) {
        this.index = new KeychainIndex(dataFolder, holdsFormat1);
        this.keychain = keychain;
    }

    public static void requireUsable(String secret) {
        if (!isUsable(secret)) {
            throw Failure.of(Reason.INVALID, "price.invalid.secret");
        }
    }

    /** The key holds the host, so a secret is never found for a source of that name that points somewhere else. */
    public static String keyOf(PriceSource source) {
        return keyOf(source.name(), source.url());
    }

    /** For anything that has a name and an address, such as a shop. */
    public static String keyOf(String name, String address) {
        return name + " at "
                + address.replaceFirst("(?s)^([^/]*//[^/?#]*).*", "$1").toLowerCase(Locale.ROOT);
    }

    /** Returns false if the secret is only kept until Lote exits. */
    public synchronized boolean save(String key, String secret) {
        requireUsable(secret);
        String own = index.ownAccountOf(key);
        boolean lasts = keychain.save(own, secret);
        index.put(key, lasts ? own : KeychainIndex.IN_MEMORY);
        if (lasts) {
            inMemory.remove(key);
        } else {
            inMemory.put(key, secret);
        }
        return lasts;
    }

    /** Empty only if no such secret was saved. */
    public Optional<String> find(String key) throws SecretUnavailable {
        String account = index.accountOf(key).orElse(null);
        if (account == null) {
            return Optional.empty();
        }
        if (account.equals(KeychainIndex.IN_MEMORY)) {
            return Optional.of(Optional.ofNullable(inMemory.get(key)).orElseThrow(SecretUnavailable::new));
        }
        Optional<String> secret = keychain.find(account);
        // An entry of 0.1.0, whose account is its key, may never have been saved. Any other is known to exist.
        if (secret.isEmpty() && !account.equals(key)) {
            throw new SecretUnavailable();
        }
        if (secret.isPresent() && !account.equals(index.ownAccountOf(key))) {
            adopt(key, account, secret.get());
        }
        return secret;
    }

    /** Whether {@link #find} gives a secret now. */
    public boolean has(String key) {
        try {
            return find(key).isPresent();
        } catch (SecretUnavailable e) {
            return false;
        }
    }

    /** An entry that another folder may use stays in the keychain. */
    public synchronized void remove(String key) {
        if (index.accountOf(key).isPresent()) {
            index.remove(key);
            inMemory.remove(key);
            keychain.remove(index.ownAccountOf(key));
        }
    }

    /** From the variable that the source names, or else as it was saved. Null if it needs none. */
    public @Nullable String secretOf(PriceSource source, Map<String, String> environment) {
        if (!source.needsSecret()) {
            return null;
        }
        String variable = source.auth().secretEnv();
        String secret = (variable == null ? saved(source) : environment.getOrDefault(variable, "")).strip();
        if (variable != null && secret.isEmpty()) {
            throw Failure.of(Reason.UNAUTHORIZED, "price.secret.variable-unset", source.label(), variable);
        }
        if (!isUsable(secret)) {
            throw Failure.of(Reason.UNAUTHORIZED, "price.invalid.secret");
        }
        if (source.auth().basic() && !secret.contains(":")) {
            throw Failure.of(Reason.UNAUTHORIZED, "price.secret.not-basic", source.label());
        }
        return secret;
    }

    private String saved(PriceSource source) {
        String key = keyOf(source);
        Failure missing = Failure.of(Reason.UNAUTHORIZED, "price.secret.missing", source.label());
        try {
            return (source.name().isEmpty() ? Optional.<String>empty() : find(key)).orElseThrow(() -> missing);
        } catch (SecretUnavailable e) {
            throw index.accountOf(key).equals(Optional.of(KeychainIndex.IN_MEMORY))
                    ? missing
                    : Failure.of(Reason.UNAUTHORIZED, "price.secret.locked", source.label());
        }
    }

    /** Copies an entry of 0.1.0, or of the folder that this one is a copy of, unless the user has just replaced it. */
    private synchronized void adopt(String key, String account, String secret) {
        String own = index.ownAccountOf(key);
        if (index.accountOf(key).equals(Optional.of(account)) && keychain.save(own, secret)) {
            index.put(key, own);
        }
    }

    /** A control character would break out of a header. */
    private static boolean isUsable(String secret) {
        return !secret.isBlank() && secret.length() <= LONGEST && secret.chars().noneMatch(Character::isISOControl);
    }
}
