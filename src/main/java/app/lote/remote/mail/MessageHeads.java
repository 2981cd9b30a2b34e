package app.lote.remote.mail;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.origin.Attachment;
import app.lote.model.origin.MailAddresses;
import app.lote.model.origin.MailMessage;
import app.lote.support.AttachedFile;
import app.lote.support.RawNames;
import jakarta.mail.FolderClosedException;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeUtility;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.stream.Stream;

/** Reads what a message says about itself. Anybody may have written it, so no malformed one may stop the others. */
final class MessageHeads {
    private static final String CHECKS = "Authentication-Results";
    private static final List<String> SINGLE = List.of("Date", "Subject", "Message-ID", "Content-Type");
    static final List<String> HEADERS =
            Stream.concat(Stream.of("From", CHECKS), SINGLE.stream()).toList();

    private static final int MOST_CHECKS = 10;

    private MessageHeads() {}

    @SuppressWarnings("JavaUtilDate") // the library gives nothing else
    static MailMessage of(MimeMessage message, long uid) throws MessagingException {
        Date arrived = requireNonNullElse(message.getReceivedDate(), new Date(0));
        String id = message.getMessageID();
        return new MailMessage(
                uid,
                (id != null ? id : Long.toString(arrived.getTime())) + " " + headers(message, "Date"),
                headers(message, "From").stream()
                        .flatMap(MessageHeads::addressesIn)
                        .toList(),
                RawNames.readable(requireNonNullElse(message.getSubject(), "")),
                arrived.toInstant(),
                requireNonNullElse(message.getSentDate(), arrived).toInstant(),
                headers(message, CHECKS).stream().limit(MOST_CHECKS).toList(),
                repeatsHeader(message),
                attachmentsOf(message));
    }

    private static boolean repeatsHeader(MimeMessage message) throws MessagingException {
        for (String name : SINGLE) {
            if (headers(message, name).size() > 1) {
                return true;
            }
        }
        return false;
    }

    private static List<String> headers(MimeMessage message, String name) throws MessagingException {
        return Stream.of(requireNonNullElse(message.getHeader(name), new String[0]))
                .map(MimeUtility::unfold)
                .toList();
    }

    /** A header that cannot be read counts as one more sender, whom no supplier names. */
    private static Stream<String> addressesIn(String header) {
        try {
            InternetAddress[] addresses = InternetAddress.parseHeader(header, true);
            return addresses.length == 0
                    ? Stream.of("")
                    : Stream.of(addresses).map(address -> MailAddresses.lowered(address.getAddress()));
        } catch (AddressException e) {
            return Stream.of("");
        }
    }

    /** None if its structure makes no sense. It is then mentioned as a message with no list. */
    private static List<Attachment> attachmentsOf(MimeMessage message) throws MessagingException {
        List<Attachment> attachments = new ArrayList<>();
        try {
            for (AttachedFile file : AttachedFile.in(message)) {
                attachments.add(new Attachment(attachments.size(), file.name(), file.kind(), file.size()));
            }
        } catch (MessagingException | IOException e) {
            if (e instanceof FolderClosedException || !message.getFolder().isOpen()) {
                throw new MessagingException("The connection is lost", e);
            }
            return List.of();
        }
        return attachments;
    }
}
