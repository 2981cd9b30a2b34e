package app.lote.model.origin;

import org.jspecify.annotations.Nullable;

/**
 * How Lote logs in to a file server, apart from what the link and the keychain hold.
 *
 * @param secretEnv the environment variable that holds the password, if one does
 * @param unencrypted whether the owner lets the password go to an FTP server that has no usable TLS
 */
public record ServerLogin(@Nullable String secretEnv, boolean unencrypted) {
    public static final ServerLogin USUAL = new ServerLogin(null, false);
}
