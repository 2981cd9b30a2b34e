package app.lote.model.origin;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The large mail providers: where their IMAP server is, and by which name they vouch for senders. */
enum MailProvider {
    GOOGLE("gmail\\.com|googlemail\\.com", "imap.gmail.com", "mx.google.com"),
    YAHOO("(yahoo|ymail)(\\.com?)?\\.[a-z]+", "imap.mail.yahoo.com", "yahoo.com"),
    APPLE("(icloud|me|mac)\\.com", "imap.mail.me.com", "icloud.com"),
    FASTMAIL("fastmail\\.(com|fm)", "imap.fastmail.com", "messagingengine.com");

    private static final Pattern MICROSOFT = Pattern.compile(
            "(outlook|hotmail|live|msn)(\\.com?)?\\.[a-z]+|.*\\.(outlook|office365|office|onmicrosoft)\\.com");

    private final String domains;
    private final String server;
    private final String voucher;

    MailProvider(String domains, String server, String voucher) {
        this.domains = domains;
        this.server = server;
        this.voucher = voucher;
    }

    /** Lote guesses no server, since it would send the password there. */
    static String serverFor(String domain) {
        refuseMicrosoft(domain);
        return serving(domain).orElseThrow(() -> Failure.of(Reason.INVALID, "origin.mail.needs-server", domain)).server;
    }

    static @Nullable String voucherAt(String host) {
        return Stream.of(values())
                .filter(provider -> provider.server.equals(host))
                .map(provider -> provider.voucher)
                .findFirst()
                .orElse(null);
    }

    static void refuseMicrosoft(String domain) {
        if (MICROSOFT.matcher(domain).matches()) {
            throw Failure.of(Reason.INVALID, "origin.mail.microsoft");
        }
    }

    /** Whether anybody can have an address there. */
    static boolean isPublic(String domain) {
        return serving(domain).isPresent()
                || MICROSOFT.matcher(domain).matches()
                || domain.matches(
                        "(uol|bol|terra|ig)\\.com\\.br|(aol|gmx|proton|protonmail|zoho|sapo)\\.[a-z]+|web\\.de");
    }

    private static Optional<MailProvider> serving(String domain) {
        return Stream.of(values())
                .filter(provider -> domain.matches(provider.domains))
                .findFirst();
    }
}
