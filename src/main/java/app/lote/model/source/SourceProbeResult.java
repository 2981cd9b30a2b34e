package app.lote.model.source;

import static java.util.Objects.requireNonNullElse;

import app.lote.text.Message;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One probe request to a price source, with the secret masked throughout. It has either a quote or a failure.
 *
 * @param status null if no reply came
 * @param reply its beginning, if it is long
 */
public record SourceProbeResult(
        String request,
        @Nullable Integer status,
        String reply,
        Duration took,
        @Nullable Quote quote,
        @Nullable Message failure) {

    /** For a probe that found none. */
    public Message whyNoPrice() {
        return quote instanceof Quote.Unusable unusable
                ? unusable.why()
                : requireNonNullElse(failure, Message.of("core.row.unknown-sku"));
    }
}
