package app.lote.remote.price;

import static app.lote.remote.price.FakeService.UNKNOWN;
import static app.lote.remote.price.FakeService.ask;
import static app.lote.remote.price.FakeService.item;
import static app.lote.remote.price.FakeService.list;
import static app.lote.remote.price.FakeService.priced;
import static app.lote.remote.price.FakeService.quoteOf;
import static app.lote.remote.price.FakeService.quotes;
import static app.lote.remote.price.FakeService.reasonOf;
import static app.lote.remote.price.FakeService.response;
import static app.lote.remote.price.FakeService.skus;
import static app.lote.remote.price.FakeService.skusOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import app.lote.model.source.Quote;
import app.lote.testing.SourceBuilder;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import mockwebserver3.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PriceLookupsTest {
    @RegisterExtension
    final FakeService service = new FakeService();

    @Test
    void eachSkuGetsItsOwnAnswer() {
        PriceLookups lookups = service.open(service.single());

        assertThat(quotes(lookups, List.of("A", "NEW", "B", "A")))
                .containsExactly(priced("A"), UNKNOWN, priced("B"), priced("A"));
        assertThat(lookups.activity()).isEqualTo(service.requests().size());
    }

    @Test
    void requestsGoOutInTheOrderAsked() {
        quotes(service.open(service.single().lookups(1)), skus("A", 20));

        assertThat(service.requests()).flatMap(FakeService::skusOf).isEqualTo(skus("A", 20));
    }

    @Test
    void aSlowLookupDoesNotIdleThePool() {
        service.replyToBad(service::hang);
        PriceLookups lookups = service.open(service.single().lookups(2));

        CompletableFuture<Quote> slow = lookups.lookUp("BAD");

        assertThat(quotes(lookups, skus("A", 30))).isEqualTo(priced(skus("A", 30)));
        assertThat(slow).isNotDone();
    }

    @Test
    void closingStopsAllRequests() {
        service.reply(request -> service.hang());
        PriceLookups lookups = service.open(service.single().lookups(3).timeoutSeconds(600));
        List<CompletableFuture<Quote>> futures = ask(lookups, skus("A", 20));
        await().until(() -> service.requests().size() == 3);

        lookups.close();

        assertThat(futures).allMatch(CompletableFuture::isCancelled);
        assertThat(lookups.lookUp("LATE")).isCancelled();
        await().until(() -> lookups.activity() == 3);
        assertThat(service.requests()).hasSize(3);
    }

    @Test
    void aPartlyFilledBulkRequestWaitsForAFlush() {
        assertThat(quotes(service.open(service.bulk(10)), skus("A", 25))).isEqualTo(priced(skus("A", 25)));
        assertThat(service.requests()).map(request -> skusOf(request).size()).containsExactlyInAnyOrder(10, 10, 5);
    }

    @Test
    void aSkuWithACommaGoesAlone() {
        quotes(service.open(service.bulk(10)), List.of("A", "B,C", "D"));

        assertThat(service.requests())
                .map(RecordedRequest::getTarget)
                .containsExactlyInAnyOrder("/prices?skus=B%2CC", "/prices?skus=A,D");
    }

    @Test
    void aShortPageIsNotReadAsNotFound() {
        service.reply(request -> list(skusOf(request).stream()
                .filter(sku -> !sku.equals("NEW"))
                .limit(3)
                .toList()));

        List<Quote> quotes = quotes(service.open(service.bulk(10)), List.of("NEW", "A0", "A1", "A2", "A3", "A4", "A5"));

        assertThat(quotes.get(0)).isEqualTo(UNKNOWN);
        assertThat(quotes.subList(1, 7)).isEqualTo(priced(skus("A", 6)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "<html>Not found</html>"})
    void notFoundForABulkRequestCostsOnlyTheUnknownSku(String body) {
        service.replyToBad(() -> response(404, body));

        assertThat(quotes(service.open(service.bulk(10)), List.of("A", "BAD", "B")))
                .containsExactly(priced("A"), UNKNOWN, priced("B"));
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "..", ""})
    void aSkuThatWouldChangeThePathIsNotSent(String sku) {
        PriceLookups lookups = service.open(new SourceBuilder().url(service.url("/prices/{sku}")));

        assertThat(reasonOf(quoteOf(lookups.lookUp(sku)))).contains("cannot be sent");
        assertThat(service.requests()).isEmpty();
    }

    @Test
    void theSystemProxyIsUsed() {
        ProxySelector before = ProxySelector.getDefault();
        ProxySelector.setDefault(
                ProxySelector.of(new InetSocketAddress(InetAddress.getLoopbackAddress(), service.port())));
        try {
            PriceLookups lookups = service.open(new SourceBuilder().url("http://shop.invalid/price?sku={sku}"));
            service.replyAlways(200, item("A"));

            assertThat(quoteOf(lookups.lookUp("A"))).isEqualTo(priced("A"));
            assertThat(service.requests().get(0).getHeaders().get("Host")).isEqualTo("shop.invalid");
        } finally {
            ProxySelector.setDefault(before);
        }
    }

    @Test
    void theDemoServicePricesAnySku() {
        List<String> skus = List.of("A/B", "50%", "1/2\"&B#2", "A+B C", "PÃO?x=1", "{sku}", "$1\\");
        try (DemoPriceService demo = DemoPriceService.start(Duration.ZERO)) {
            assertThat(quotes(service.open(new SourceBuilder(demo.source())), skus))
                    .isEqualTo(priced(skus));
            assertThat(skus).map(DemoPriceService::priceOf).allMatch(price -> price.signum() > 0);
        }
    }
}
