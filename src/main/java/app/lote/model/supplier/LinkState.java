package app.lote.model.supplier;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the last list that came from a supplier's link and was saved.
 *
 * @param fingerprint that of its contents, or of its bytes if it was saved by an earlier version
 * @param etag as the server sent it, like {@code lastModified}
 * @param changes the latest times, in milliseconds, at which the list had other contents, oldest first
 * @param dismissed when, in milliseconds, the user last dismissed the warning that this list is stale
 */
public record LinkState(
        @Nullable String fingerprint,
        @Nullable String etag,
        @Nullable String lastModified,
        List<Long> changes,
        @Nullable Long dismissed) {
    public static final LinkState NONE = new LinkState(null, null, null, List.of(), null);

    private static final int CHANGES_KEPT = 10;
    private static final Duration LEAST_PATIENCE = Duration.ofDays(4);
    private static final Duration FIRST_PATIENCE = Duration.ofDays(35);

    public boolean describes(@Nullable String contents, @Nullable String bytes) {
        return fingerprint != null && (fingerprint.equals(contents) || fingerprint.equals(bytes));
    }

    public LinkState changedAt(
            Instant now, @Nullable String newFingerprint, @Nullable String newEtag, @Nullable String newLastModified) {
        List<Long> times =
                new ArrayList<>(changes.subList(Math.max(0, changes.size() - CHANGES_KEPT + 1), changes.size()));
        times.add(now.toEpochMilli());
        return new LinkState(newFingerprint, newEtag, newLastModified, times, null);
    }

    /** So that the next list is imported even if it is the same. */
    public LinkState withoutVersion() {
        return new LinkState(null, null, null, changes, dismissed);
    }

    public LinkState dismissedAt(Instant now) {
        return new LinkState(fingerprint, etag, lastModified, changes, now.toEpochMilli());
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
