package app.lote.remote.price;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.model.source.SourceProbeResult;
import app.lote.remote.secret.SecretMask;
import app.lote.text.Message;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Sends one request to a source, with no retry, and shows all of it. */
public final class SourceProbe {
    private static final int SHOWN_CHARACTERS = 2000;

    /** Far more than is shown, so that a secret is masked whole before the cut. */
    private static final int PEEKED_BYTES = 64 * 1024;

    private @Nullable Integer status;
    private String reply = "";

    private SourceProbe() {}

    /** Throws only for a source that {@link SourceCheck} refuses. */
    public static SourceProbeResult test(PriceSource source, @Nullable String secret, String sku) {
        SourceCheck.require(source);
        try (PriceClient client = new PriceClient(source, secret, Clock.systemUTC())) {
            return new SourceProbe().run(client, sku);
        }
    }

    private SourceProbeResult run(PriceClient client, String sku) {
        String request = client.mask().hide(client.requests().describe(List.of(sku)));
        Optional<Quote> refusal = client.requests().refusalOf(sku);
        if (refusal.isPresent()) {
            return new SourceProbeResult(request, null, "", Duration.ZERO, refusal.get(), null);
        }
        long began = System.nanoTime();
        LookupOutcome outcome = client.ask(List.of(sku), this::note);
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        String shown = SecretMask.printable(client.mask().hide(reply, SHOWN_CHARACTERS));
        return outcome instanceof LookupOutcome.Answered answered
                ? new SourceProbeResult(
                        request, status, shown, took, answered.quotes().get(sku), null)
                : new SourceProbeResult(request, status, shown, took, null, failureOf(outcome));
    }

    private void note(Response response) throws IOException {
        status = response.code();
        reply = response.peekBody(PEEKED_BYTES).string();
    }

    private static Message failureOf(LookupOutcome outcome) {
        if (outcome instanceof LookupOutcome.Failed failed) {
            if (failed.ifForAll() != null) {
                return failed.ifForAll().message();
            }
            return failed.kind() == LookupOutcome.Kind.MISSING_PAGE
                    ? Message.of("price.test.missing-page")
                    : Message.of("price.test.failed", failed.why());
        }
        return outcome instanceof LookupOutcome.Fatal fatal
                ? fatal.failure().message()
                : Message.of("price.test.throttled");
    }
}
