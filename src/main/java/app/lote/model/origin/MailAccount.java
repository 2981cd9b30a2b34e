package app.lote.model.origin;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A mailbox of the owner's, which may serve many suppliers. It goes by its address.
 *
 * @param server the IMAP server's host, with its port unless that is 993
 * @param folder null for the server's folder of all mail or, where it has none, the inbox
 * @param vouchedBy the name that the owner's mail server signs its checks of senders with; null while it is not known
 * @param secretEnv the environment variable that holds the password; null if the keychain does
 */
public record MailAccount(
        String address,
        String server,
        String user,
        @Nullable String folder,
        @Nullable String vouchedBy,
        @Nullable String secretEnv) {
    private static final int TLS_PORT = 993;
    private static final Pattern SERVER =
            Pattern.compile("([a-z0-9][a-z0-9.-]{0,252}|\\[[0-9a-f:]+])(?::([1-5]?\\d{1,4}|6[0-4]\\d{3}))?");

    public MailAccount {
        if (!SERVER.matcher(server).matches()) {
            throw Failure.of(Reason.INVALID, "origin.mail.bad-server");
        }
        if ((user + folder).chars().anyMatch(Character::isISOControl)) {
            throw Failure.of(Reason.INVALID, "origin.mail.bad-text");
        }
        if (vouchedBy != null && !MailAddresses.isDomain(vouchedBy)) {
            throw Failure.of(Reason.INVALID, "origin.mail.bad-voucher");
        }
    }

    public String host() {
        return server.replaceFirst(":\\d+$", "");
    }

    public int port() {
        return server.equals(host()) ? TLS_PORT : Integer.parseInt(server.substring(host().length() + 1));
    }

    public MailAccount vouchedBy(@Nullable String name) {
        return new MailAccount(address, server, user, folder, name, secretEnv);
    }
}
