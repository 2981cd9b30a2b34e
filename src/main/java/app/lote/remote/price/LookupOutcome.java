package app.lote.remote.price;

import app.lote.model.source.Quote;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What came of one request. */
sealed interface LookupOutcome {
    /** A SKU that was asked for and has no quote here must be asked for again, in a smaller request. */
    record Answered(Map<String, Quote> quotes) implements LookupOutcome {}

    /** The time is null if the service names none. */
    record Throttled(@Nullable Duration retryAfter) implements LookupOutcome {}

    /**
     * A failure that may be the SKU's fault or the service's.
     *
     * @param ifForAll what ends the import if every SKU fails like this, where that has a known cause
     */
    record Failed(Kind kind, Message why, @Nullable Failure ifForAll) implements LookupOutcome {}

    /** Asking again will not help, for any SKU. */
    record Fatal(Failure failure) implements LookupOutcome {}

    enum Kind {
        /** The service, or a gateway before it, says that it is down for now. */
        DOWN,
        UNREACHABLE,
        /** The connection broke before the reply was whole. */
        DROPPED,
        /** A 404 that is not JSON: an unknown SKU for some services, and a proxy's page for one that is gone. */
        MISSING_PAGE,
        OTHER
    }

    static LookupOutcome failed(Kind kind, String code, Object... arguments) {
        return new Failed(kind, Message.of(code, arguments), null);
    }

    static LookupOutcome refused(Message why, Failure ifForAll) {
        return new Failed(Kind.OTHER, why, ifForAll);
    }

    static LookupOutcome fatal(Reason reason, String code, Object... arguments) {
        return new Fatal(Failure.of(reason, code, arguments));
    }
}
