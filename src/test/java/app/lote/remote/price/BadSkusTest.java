package app.lote.remote.price;

import static app.lote.remote.price.FakeService.UNKNOWN;
import static app.lote.remote.price.FakeService.failureOf;
import static app.lote.remote.price.FakeService.item;
import static app.lote.remote.price.FakeService.ordinary;
import static app.lote.remote.price.FakeService.priced;
import static app.lote.remote.price.FakeService.quotes;
import static app.lote.remote.price.FakeService.reasonOf;
import static app.lote.remote.price.FakeService.response;
import static app.lote.remote.price.FakeService.skus;
import static app.lote.remote.price.FakeService.skusOf;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.source.Quote;
import app.lote.support.Reason;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import mockwebserver3.SocketEffect;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The service works, and fails for some SKUs. */
class BadSkusTest {
    @RegisterExtension
    final FakeService service = new FakeService();

    @BeforeEach
    void failForBadSkus() {
        service.replyToBad(() -> response(500, "{}"));
    }

    @Test
    void aBadSkuCostsItsRowAfterItsRetries() {
        List<Quote> quotes = quotes(service.open(service.single()), List.of("A", "BAD", "B"));

        assertThat(reasonOf(quotes.get(1))).contains("status 500");
        assertThat(quotes).startsWith(priced("A")).endsWith(priced("B"));
        assertThat(service.timesAsked("BAD")).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 400, 403, 429, 502, 503, 504})
    void noStatusForOneSkuStopsTheOthers(int status) {
        service.replyToBad(() -> response(status, ""));

        List<Quote> quotes = quotes(service.open(service.single()), List.of("BAD", "A", "B"));

        assertThat(reasonOf(quotes.get(0))).contains("status " + status);
        assertThat(quotes).endsWith(priced("A"), priced("B"));
    }

    @Test
    void aSkuThatRecoversIsPriced() {
        service.replyToBad(() -> service.timesAsked("BAD") < 3 ? response(500, "") : response(200, item("BAD")));

        assertThat(quotes(service.open(service.single()), List.of("A", "BAD")))
                .containsExactly(priced("A"), priced("BAD"));
    }

    @Test
    void aLongRunOfBadSkusAtTheTopIsNoDeadService() {
        List<String> skus =
                Stream.concat(skus("BAD", 40).stream(), skus("A", 5).stream()).toList();
        CompletableFuture<Void> allAsked = new CompletableFuture<>();
        service.replyToBad(
                () -> allAsked.thenApply(asked -> response(500, "{}")).join());

        List<CompletableFuture<Quote>> futures = FakeService.ask(service.open(service.single()), skus);
        allAsked.complete(null);

        List<Quote> quotes = futures.stream().map(FakeService::quoteOf).toList();
        assertThat(quotes.subList(0, 40)).hasOnlyElementsOfType(Quote.Unusable.class);
        assertThat(quotes.subList(40, 45)).isEqualTo(priced(skus("A", 5)));
    }

    @Test
    void whenOnlyBadSkusRemainAnEarlierRunsSkuVouchesForTheService() {
        PriceLookups lookups = service.open(service.single().build(), null, new LookupPolicy(1, Instant.MAX, "A"));

        assertThat(quotes(lookups, skus("BAD", 3))).hasOnlyElementsOfType(Quote.Unusable.class);
    }

    @Test
    void withNothingToVouchForTheServiceNoRowIsRejected() {
        assertThat(failureOf(service.open(service.single()).lookUp("BAD")).reason())
                .isEqualTo(Reason.UNAVAILABLE);
        assertThat(service.requests()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {403, 500, 502})
    void aBadSkuDoesNotSinkItsBulkRequest(int status) {
        service.replyToBad(() -> response(status, "{}"));
        List<String> skus =
                Stream.concat(Stream.of("BAD"), skus("A", 49).stream()).toList();

        List<Quote> quotes = quotes(service.open(service.bulk(50)), skus);

        assertThat(quotes.get(0)).isInstanceOf(Quote.Unusable.class);
        assertThat(quotes.subList(1, 50)).isEqualTo(priced(skus("A", 49)));
    }

    @Test
    void aWebPageForAnUnknownSkuIsNotFound() {
        service.replyToBad(() -> response(404, "<html>Not found</html>"));

        assertThat(quotes(service.open(service.single().lookups(1)), List.of("BAD0", "A", "BAD1")))
                .containsExactly(UNKNOWN, priced("A"), UNKNOWN);
    }

    @Test
    void aSkuThatDropsTheConnectionIsNoOutage() {
        service.replyToBad(() -> new MockResponse.Builder()
                .onResponseStart(SocketEffect.ShutdownConnection.INSTANCE)
                .build());

        assertThat(reasonOf(quotes(service.open(service.single()), List.of("A", "BAD"))
                        .get(1)))
                .contains("closed the connection");
    }

    @Test
    void repliesThatHangOrDripTimeOut() {
        MockResponse dripping = new MockResponse.Builder()
                .body(" ".repeat(1000))
                .throttleBody(1, 50, TimeUnit.MILLISECONDS)
                .build();
        service.reply(request -> switch (skusOf(request).get(0)) {
            case "HANGS" -> service.hang();
            case "DRIPS" -> dripping;
            default -> ordinary(request);
        });
        PriceLookups lookups =
                service.open(service.single().timeoutSeconds(1).build(), null, new LookupPolicy(0, Instant.MAX, "A"));

        assertThat(quotes(lookups, List.of("HANGS", "DRIPS")))
                .map(FakeService::reasonOf)
                .allMatch(reason -> reason.contains("within 1 s"));
    }
}
