package app.lote.remote.socket;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** The fingerprint that a server is known by, and the one that it has shown. */
public final class ServerIdentity {
    private final @Nullable String known;
    private volatile @Nullable String shown;
    private volatile boolean refused;

    /** Null for a server that Lote has not met. */
    public ServerIdentity(@Nullable String known) {
        this.known = known;
    }

    /** Whether this host key or certificate is the known one. Its fingerprint is written as OpenSSH writes it. */
    public boolean recognises(byte[] key) {
        try {
            String fingerprint = "SHA256:"
                    + Base64.getEncoder()
                            .withoutPadding()
                            .encodeToString(MessageDigest.getInstance("SHA-256").digest(key));
            shown = fingerprint;
            return fingerprint.equals(known);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    public void refuse() {
        refused = true;
    }

    /** For a visit that goes on without TLS. */
    public void clearRefusal() {
        refused = false;
    }

    public @Nullable String known() {
        return known;
    }

    public @Nullable String shown() {
        return shown;
    }

    /** What the server has shown, if it was refused for that. */
    public @Nullable String refused() {
        return refused ? shown : null;
    }
}
