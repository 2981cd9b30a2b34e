package app.lote.model.origin;

import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.support.Reason;
import org.jspecify.annotations.Nullable;

/**
 * What the user has just said about logging in to a server. Null leaves a part as it is.
 *
 * @param trust the fingerprint of a host key or a certificate that the server is to be known by
 */
public record LoginChoices(
        @Nullable String password,
        @Nullable String secretEnv,
        @Nullable Boolean unencrypted,
        @Nullable String trust) {
    public static final LoginChoices NONE = new LoginChoices(null, null, null, null);

    public LoginChoices {
        if (trust != null && !trust.matches("SHA256:[A-Za-z0-9+/]{43}")) {
            throw Failure.of(Reason.INVALID, "origin.bad-fingerprint");
        }
    }

    public ServerLogin over(ServerLogin saved) {
        return new ServerLogin(variableOver(saved.secretEnv()), requireNonNullElse(unencrypted, saved.unencrypted()));
    }

    /** A typed password takes the place of a variable. */
    public @Nullable String variableOver(@Nullable String saved) {
        return password != null || secretEnv != null ? secretEnv : saved;
    }

    /** Leaves the password out. */
    @Override
    public String toString() {
        return "a login";
    }
}
