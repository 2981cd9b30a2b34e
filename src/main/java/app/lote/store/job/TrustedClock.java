package app.lote.store.job;

import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.time.Duration;
import java.time.Instant;

/**
 * The time by which old data is removed. It is the latest time that the clock has shown and has since run on from for a
 * day, so one run with the clock set a year ahead removes nothing.
 */
public final class TrustedClock {
    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    private TrustedClock() {}

    /** Notes what the clock shows, and returns the trusted time. */
    public static Instant observe(Database database, Instant shown) {
        long now = shown.toEpochMilli();
        long seen = database.read(handle -> Sql.number(handle, "SELECT clock_seen FROM store_state"));
        if (now - seen >= DAY_MILLIS) {
            database.write(handle ->
                    Sql.update(handle, "UPDATE store_state SET clock_trusted = clock_seen, clock_seen = ?", now));
        } else if (seen - now >= DAY_MILLIS) {
            database.write(handle -> Sql.update(handle, "UPDATE store_state SET clock_seen = ?", now));
        }
        return Instant.ofEpochMilli(
                Math.min(now, database.read(handle -> Sql.number(handle, "SELECT clock_trusted FROM store_state"))));
    }
}
