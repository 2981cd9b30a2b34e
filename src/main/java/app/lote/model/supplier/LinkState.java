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
 * @param etag as the server sent it, like {@code lastModified}
 * @param changes the latest times, in milliseconds, at which the list had other bytes, oldest first
 */
public record LinkState(
        @Nullable String fingerprint,
        @Nullable String etag,
        @Nullable String lastModified,
        List<Long> changes) {
    public static final LinkState NONE = new LinkState(null, null, null, List.of());

    private static final int CHANGES_KEPT = 10;
    private static final Duration LEAST_PATIENCE = Duration.ofDays(4);
    private static final Duration FIRST_PATIENCE = Duration.ofDays(35);

    public LinkState changedAt(
            Instant now, @Nullable String newFingerprint, @Nullable String newEtag, @Nullable String newLastModified) {
        List<Long> times =
                new ArrayList<>(changes.subList(Math.max(0, changes.size() - CHANGES_KEPT + 1), changes.size()));
        times.add(now.toEpochMilli());
        return new LinkState(newFingerprint, newEtag, newLastModified, times);
    }

    /** So that the next list is imported even if it has the same bytes. */
    public LinkState withoutVersion() {
        return new LinkState(null, null, null, changes);
    }

    /**
     * When the list last changed, if that is unusually long ago: more than three times its usual interval, and at least
     * four days. Until it has changed three times, five weeks count as long.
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
        Instant last = Instant.ofEpochMilli(changes.get(changes.size() - 1));
        return Optional.of(last).filter(time -> time.plusMillis(patience).isBefore(now));
    }
}
