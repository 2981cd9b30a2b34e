package app.lote.model.origin;

import java.time.Duration;

/**
 * How far a supplier's mail has been dealt with. Which attachments were taken is told by their jobs. Times are in milliseconds.
 *
 * @param since messages that arrived before this are not looked at
 * @param arrived when the newest list that was saved arrived, and {@code sent} when the newest was sent
 * @param looked the arrival of the last message that has been seen, so that one with no list is mentioned once
 * @param waiting how many doubtful attachments have had no dry run, because enough others wait for the owner
 * @param dismissed doubtful attachments that arrived up to then are given up
 */
public record MailState(long since, long arrived, long sent, long looked, int waiting, long dismissed) {
    /** How far back Lote looks, which is long enough for a monthly list. */
    public static final Duration REACH = Duration.ofDays(35);

    /** Mail is delayed, and a sender's clock is a little off. */
    private static final Duration SENDING_SLACK = Duration.ofHours(6);

    public MailState taking(ReceivedMail mail) {
        return new MailState(
                Math.max(since, mail.arrived() - REACH.toMillis()),
                Math.max(arrived, mail.arrived()),
                Math.max(sent, Math.min(mail.sent(), mail.arrived())),
                looked,
                waiting,
                dismissed);
    }

    /** As a message is that was moved out of the spam folder days later, or an old one that somebody has sent again. */
    public boolean hasNewerThan(ReceivedMail mail) {
        return mail.arrived() < arrived || mail.sent() < sent - SENDING_SLACK.toMillis();
    }

    public MailState afterLook(long lastLooked, int nowWaiting) {
        return new MailState(since, arrived, sent, Math.max(looked, lastLooked), nowWaiting, dismissed);
    }

    public MailState withoutWaiting() {
        return new MailState(since, arrived, sent, looked, 0, looked);
    }
}
