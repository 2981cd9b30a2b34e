package app.lote.model;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One trial request to a price source, with the secret masked throughout. It has either a quote or a failure.
 *
 * @param status null if no reply came
 * @param reply its beginning, if it is long
 */
public record SourceTest(
        String request,
        @Nullable Integer status,
        String reply,
        Duration took,
        @Nullable Quote quote,
        @Nullable Message failure) {}
