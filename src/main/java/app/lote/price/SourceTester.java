package app.lote.price;

import app.lote.model.Message;
import app.lote.model.PriceSource;
import app.lote.model.Quote;
import app.lote.model.SourceTest;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Sends one request to a source, with no retry, and shows all of it. */
public final class SourceTester {
    private static final int SHOWN_CHARACTERS = 2000;

    /** Far more than is shown, so that a secret is masked whole before the cut. */
    private static final int PEEKED_BYTES = 64 * 1024;

    private @Nullable Integer status;
    private String reply = "";

    private SourceTester() {}

    /** Throws only for a source that {@link SourceCheck} refuses. */
    public static SourceTest test(PriceSource source, @Nullable String secret, String sku) {
        SourceCheck.require(source);
        try (PriceClient client = new PriceClient(source, secret, Clock.systemUTC())) {
            return new SourceTester().run(client, sku);
        }
    }

    private SourceTest run(PriceClient client, String sku) {
        String request = client.mask().hide(client.requests().describe(List.of(sku)));
        Optional<Quote> refusal = client.requests().refusalOf(sku);
        if (refusal.isPresent()) {
            return new SourceTest(request, null, "", Duration.ZERO, refusal.get(), null);
        }
        long began = System.nanoTime();
        Outcome outcome = client.ask(List.of(sku), this::note);
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        String shown = Mask.printable(client.mask().hide(reply, SHOWN_CHARACTERS));
        return outcome instanceof Outcome.Answered answered
                ? new SourceTest(request, status, shown, took, answered.quotes().get(sku), null)
                : new SourceTest(request, status, shown, took, null, failureOf(outcome));
    }

    private void note(Response response) throws IOException {
        status = response.code();
        reply = response.peekBody(PEEKED_BYTES).string();
    }

    private static Message failureOf(Outcome outcome) {
        if (outcome instanceof Outcome.Failed failed) {
            return failed.kind() == Outcome.Kind.MISSING_PAGE
                    ? Message.of("price.test.missing-page")
                    : Message.of("price.test.failed", failed.why());
        }
        return outcome instanceof Outcome.Fatal fatal ? fatal.failure().message() : Message.of("price.test.throttled");
    }
}
