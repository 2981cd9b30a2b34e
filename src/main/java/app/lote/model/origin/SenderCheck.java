package app.lote.model.origin;

import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whether the owner's own mail server has vouched for a message's sender. Anybody can write a From header, and an
 * Authentication-Results header too. A server that checks senders puts its own above those, so only the topmost counts, and
 * only under the name that this server is known to use.
 */
public final class SenderCheck {
    private static final int LEAST_SAMPLE = 5;
    private static final int LEAST_SENDERS = 3;

    private SenderCheck() {}

    /** Why the message may be forged; null if it is vouched for. */
    public static @Nullable Message doubt(MailMessage message, MailAccount account) {
        if (message.from().size() != 1) {
            return Message.of("origin.doubt.several-senders");
        }
        // A signature covers only the lowest of two such headers, so anybody can put a new date above an old list's.
        if (message.repeatsHeader()) {
            return Message.of("origin.doubt.repeated-header");
        }
        String sender = message.from().get(0);
        String voucher = account.vouchedBy();
        if (voucher == null) {
            return Message.of("origin.doubt.no-voucher", sender, account.address());
        }
        Optional<AuthenticationResults> checks = message.checks().stream()
                .map(AuthenticationResults::parse)
                .takeWhile(header -> MailAddresses.isWithin(header.server(), voucher))
                .filter(header -> !header.isPreamble())
                .findFirst();
        if (checks.isEmpty()) {
            return Message.of("origin.doubt.unchecked", sender, voucher);
        }
        return vouchesFor(checks.get(), MailAddresses.domainOf(sender))
                ? null
                : Message.of("origin.doubt.unproven", sender);
    }

    /**
     * The name that a mailbox's server vouches by, told from its latest messages; null if they do not show one. A server that
     * checks senders does so for all of them, while a forger can mark only the messages that he sends himself.
     */
    public static @Nullable String voucherOf(List<MailMessage> latest) {
        List<MailMessage> marked =
                latest.stream().filter(message -> !message.checks().isEmpty()).toList();
        Map<String, List<MailMessage>> byName = marked.stream()
                .collect(Collectors.groupingBy(message -> clusterOf(
                        AuthenticationResults.parse(message.checks().get(0)).server())));
        return byName.entrySet().stream()
                .filter(named -> MailAddresses.isDomain(named.getKey())
                        && named.getValue().size() >= Math.max(LEAST_SAMPLE, latest.size() * 0.8)
                        && named.getValue().stream()
                                        .flatMap(message ->
                                                message.from().stream().limit(1))
                                        .map(MailAddresses::domainOf)
                                        .distinct()
                                        .count()
                                >= LEAST_SENDERS)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    /** The name on top of the last of these messages that has one. Its sender may have written it. */
    public static Optional<String> lastNameIn(List<MailMessage> messages) {
        return messages.stream()
                .flatMap(message -> message.checks().stream().limit(1))
                .map(header -> clusterOf(AuthenticationResults.parse(header).server()))
                .filter(MailAddresses::isDomain)
                .reduce((earlier, later) -> later);
    }

    /** Hosts such as mx1.example.com and mx2.example.com are one server. */
    private static String clusterOf(String server) {
        return server.replaceFirst("^[^.]*\\d[^.]*\\.(?=(?!(?:com?|net|org)\\.[a-z]{2}$)[^.]+\\.)", "");
    }

    /** By DMARC, or by the signature of that domain or one above it. SPF alone says nothing about the From header. */
    private static boolean vouchesFor(AuthenticationResults checks, String domain) {
        List<AuthenticationResults.Result> dmarc = checks.of("dmarc");
        if (dmarc.size() > 1
                || dmarc.stream().anyMatch(result -> result.outcome().equals("fail"))) {
            return false;
        }
        return dmarc.stream()
                        .anyMatch(result -> result.passed()
                                && result.domain("header.from", "d").equals(domain))
                || checks.of("dkim").stream()
                        .filter(AuthenticationResults.Result::passed)
                        .map(result -> result.domain("header.d", "header.i"))
                        .anyMatch(signer -> signer.contains(".") && MailAddresses.isWithin(domain, signer));
    }
}
