package app.lote.model.job;

import app.lote.support.Keyed;
import java.time.Duration;
import java.time.Instant;

/**
 * A search of the jobs. The demo shop's are never found together with the user's own.
 *
 * @param search words that must all be in a job's file name, supplier, shop or title, or be its number
 * @param supplier an id, or 0 for any. A supplier's jobs are found whether or not they are the demo's
 */
public record JobQuery(String search, Kind kind, Outcome outcome, int supplier, Period period, DemoScope scope) {
    public enum Kind implements Keyed {
        ANY,
        LISTS,
        /** Files of the user's own prices. */
        SHEETS,
        PUBLISHES,
        PULLS,
        /** Changes to a supplier's rules or ties. */
        RULES,
        /** Edits, and answers to held changes. */
        BY_HAND
    }

    public enum Outcome implements Keyed {
        ANY,
        /** It has succeeded, has saved or sent something, and is not undone. */
        SAVED,
        HELD,
        REJECTED,
        FAILED,
        UNFINISHED,
        CANCELLED,
        UNDONE,
        DRY_RUN
    }

    public enum Period implements Keyed {
        ANY,
        WEEK,
        MONTH;

        public Instant start(Instant now) {
            return this == ANY ? Instant.EPOCH : now.minus(Duration.ofDays(this == WEEK ? 7 : 30));
        }
    }

    public static JobQuery all(DemoScope scope) {
        return new JobQuery("", Kind.ANY, Outcome.ANY, 0, Period.ANY, scope);
    }

    /**
     * Tying by name makes a job of each key, so that a crash loses none and each can be undone. A run of them counts as its
     * last one, unless the query asks for certain jobs.
     */
    public boolean foldsOfferSteps() {
        return search.isBlank() && kind == Kind.ANY && outcome == Outcome.ANY;
    }

    /** What Today sums up. */
    public static JobQuery pastWeek(Kind kind, DemoScope scope) {
        return new JobQuery("", kind, Outcome.SAVED, 0, Period.WEEK, scope);
    }
}
