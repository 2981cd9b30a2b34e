package app.lote.model.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.origin.MailState;
import app.lote.model.origin.ServerState;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the last list that came from a supplier's link, file server or mailbox, and was saved.
 *
 * @param fingerprint that of its contents, or of its bytes if it was saved by an earlier version
 * @param etag as the server sent it, like {@code lastModified}
 * @param changes the latest times, in milliseconds, at which the list had other contents, oldest first
 * @param dismissed when, in milliseconds, the user last dismissed the warning that this list is stale
 * @param server null unless the list comes from a file server
 * @param mail null unless it comes by e-mail, and until the mailbox has been looked into
 */
public record OriginState(
        @Nullable String fingerprint,
        @Nullable String etag,
        @Nullable String lastModified,
        List<Long> changes,
        @Nullable Long dismissed,
        @Nullable ServerState server,
        @Nullable MailState mail) {
    public static final OriginState NONE = new OriginState(null, null, null, List.of(), null, null, null);

    private static final int CHANGES_KEPT = 10;

    /** Lists that come together, as prices and stock in one message do, say nothing about how often lists come. */
    private static final Duration ONE_DELIVERY = Duration.ofMinutes(10);

    private static final Duration LEAST_PATIENCE = Duration.ofDays(4);
    private static final Duration FIRST_PATIENCE = Duration.ofDays(35);

    public boolean describes(@Nullable String contents, @Nullable String bytes) {
        return fingerprint != null && (fingerprint.equals(contents) || fingerprint.equals(bytes));
    }

    public OriginState changedAt(
            Instant now, @Nullable String newFingerprint, @Nullable String newEtag, @Nullable String newLastModified) {
        List<Long> times =
                new ArrayList<>(changes.subList(Math.max(0, changes.size() - CHANGES_KEPT + 1), changes.size()));
        if (mail != null) {
            times.removeIf(time -> time > now.minus(ONE_DELIVERY).toEpochMilli());
        }
        times.add(now.toEpochMilli());
        return new OriginState(newFingerprint, newEtag, newLastModified, times, null, server, mail);
    }

    /** So that the next list is imported even if it is the same. */
    public OriginState withoutVersion() {
        return new OriginState(null, null, null, changes, dismissed, server, mail);
    }

    /** For a list whose origin is given anew. */
    public OriginState forNewOrigin() {
        return new OriginState(null, null, null, changes, dismissed, null, null);
    }

    public OriginState withServer(UnaryOperator<ServerState> change) {
        ServerState next = change.apply(requireNonNullElse(server, ServerState.NONE));
        return new OriginState(fingerprint, etag, lastModified, changes, dismissed, next, mail);
    }

    /** Does nothing until the mailbox has been looked into. */
    public OriginState withMail(UnaryOperator<MailState> change) {
        return mail == null
                ? this
                : new OriginState(fingerprint, etag, lastModified, changes, dismissed, server, change.apply(mail));
    }

    /** The first look starts the wait for a list, so that a misspelt sender ends in a warning. */
    public OriginState startingMail(MailState first, Instant now) {
        List<Long> times = changes.isEmpty() ? List.of(now.toEpochMilli()) : changes;
        return mail != null ? this : new OriginState(fingerprint, etag, lastModified, times, dismissed, server, first);
    }

    /** How many doubtful attachments have had no dry run for want of room. */
    public int doubtedWaiting() {
        return mail == null ? 0 : mail.waiting();
    }

    public OriginState dismissedAt(Instant now) {
        return new OriginState(fingerprint, etag, lastModified, changes, now.toEpochMilli(), server, mail);
    }

    /**
     * When the list last changed, if that is unusually long ago: more than three times its usual interval, and at least
     * four days. Until it has changed three times, five weeks count as long. A dismissal starts that wait again.
     */
    public Optional<Instant> staleSince(Instant now) {
        if (changes.isEmpty()) {
            return Optional.empty();
        }
        long[] gaps = IntStream.range(1, changes.size())
                .mapToLong(i -> changes.get(i) - changes.get(i - 1))
                .sorted()
                .toArray();
        long patience = gaps.length < 2
                ? FIRST_PATIENCE.toMillis()
                : Math.max(LEAST_PATIENCE.toMillis(), 3 * gaps[gaps.length / 2]);
        long last = changes.get(changes.size() - 1);
        long waitingSince = dismissed != null ? dismissed : last;
        return waitingSince + patience < now.toEpochMilli()
                ? Optional.of(Instant.ofEpochMilli(last))
                : Optional.empty();
    }
}
