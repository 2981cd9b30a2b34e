package app.lote.model.origin;

import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The message that a list was attached to.
 *
 * @param arrived in milliseconds by the mail server's clock, and {@code sent} by the sender's
 * @param doubt why the list is only tried, and waits for the owner; null if it is saved
 * @param alsoAttached the names of the message's files that were passed over, but might have mattered
 */
public record ReceivedMail(
        String sender,
        String subject,
        long arrived,
        long sent,
        @Nullable Message doubt,
        List<String> alsoAttached) {
    public ReceivedMail doubted(Message why) {
        return new ReceivedMail(sender, subject, arrived, sent, why, alsoAttached);
    }
}
