package app.lote.model.origin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/**
 * A message's head and structure.
 *
 * @param uid the server's number for it, which holds only for one connection
 * @param identity its Message-ID and Date, which stay the same when it is moved, copied or renumbered
 * @param from every address in every From header, in lower case
 * @param arrived by the mail server's clock, and {@code sent} by the sender's
 * @param checks its Authentication-Results headers, from the top down
 * @param repeatsHeader whether a header that a message has once, such as its Date, stands twice
 */
public record MailMessage(
        long uid,
        String identity,
        List<String> from,
        String subject,
        Instant arrived,
        Instant sent,
        List<String> checks,
        boolean repeatsHeader,
        List<Attachment> attachments) {
    public static final Comparator<MailMessage> BY_ARRIVAL =
            Comparator.comparing(MailMessage::arrived).thenComparingLong(MailMessage::uid);

    /** The same for every copy of this attachment of this message. */
    public String keyOf(Attachment attachment) {
        String all = String.join(
                "\n",
                identity,
                from.toString(),
                subject,
                attachment.index() + " " + attachment.size(),
                attachment.name());
        return UUID.nameUUIDFromBytes(all.getBytes(UTF_8)).toString();
    }
}
