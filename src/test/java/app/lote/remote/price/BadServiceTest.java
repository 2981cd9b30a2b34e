package app.lote.remote.price;

import static app.lote.remote.price.FakeService.ask;
import static app.lote.remote.price.FakeService.failureOf;
import static app.lote.remote.price.FakeService.ordinary;
import static app.lote.remote.price.FakeService.priced;
import static app.lote.remote.price.FakeService.quoteOf;
import static app.lote.remote.price.FakeService.quotes;
import static app.lote.remote.price.FakeService.response;
import static app.lote.remote.price.FakeService.skus;
import static app.lote.remote.price.FakeService.skusOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.SourceBuilder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The service itself is in trouble, which never costs a row. */
class BadServiceTest {
    @RegisterExtension
    final FakeService service = new FakeService();

    @ParameterizedTest
    @CsvSource({
        "401,UNAUTHORIZED",
        "402,UNAUTHORIZED",
        "403,UNAUTHORIZED",
        "301,BAD_SOURCE",
        "500,UNAVAILABLE",
        "400,UNAVAILABLE",
        "200,UNAVAILABLE"
    })
    void failingForEverySkuEndsTheRunAfterFewRequests(int status, Reason reason) {
        service.replyAlways(status, "<html>Sorry</html>");
        PriceLookups lookups = service.open(service.single());

        List<Failure> failures = ask(lookups, skus("A", 500)).stream()
                .map(FakeService::failureOf)
                .distinct()
                .toList();

        assertThat(failures).containsExactly(failureOf(lookups.lookUp("LATE")));
        assertThat(failures.get(0).reason()).isEqualTo(reason);
        assertThat(service.requests())
                .hasSizeLessThanOrEqualTo(status == 401 || status == 402 ? 10 : reason == Reason.UNAVAILABLE ? 50 : 30);
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 404, 200, 403})
    void dyingMidwayRejectsNoRow(int status) {
        PriceLookups lookups = service.open(service.single().build(), null, new LookupPolicy(0, Instant.MAX, null));
        quotes(lookups, skus("A", 5));
        service.replyAlways(status, "<html>Gone</html>");

        assertThat(ask(lookups, skus("B", 100)))
                .map(future -> failureOf(future).reason())
                .containsOnly(status == 403 ? Reason.UNAUTHORIZED : Reason.UNAVAILABLE);
    }

    @Test
    void knowingWhichSkusItLacksDoesNotVouchForBrokenPrices() {
        PriceLookups lookups =
                service.open(service.single().lookups(1).build(), null, new LookupPolicy(0, Instant.MAX, "A"));
        service.reply(request -> response(skusOf(request).contains("NEW") ? 404 : 500, "{}"));

        assertThat(failureOf(ask(lookups, List.of("B", "NEW")).get(0)).reason()).isEqualTo(Reason.UNAVAILABLE);
    }

    @Test
    void aServiceNeverReachedEndsTheRunWithoutShowingItsQuery() {
        PriceLookups lookups = service.open(service.single());
        service.stop();

        Failure failure = failureOf(lookups.lookUp("A"));

        assertThat(failure.reason()).isEqualTo(Reason.UNAVAILABLE);
        assertThat(failure)
                .hasMessageContaining("cannot be reached")
                .hasMessageNotContaining("sku=")
                .hasNoCause();
    }

    @Test
    void goingAwayAfterAnAnswerIsWaitedFor() {
        PriceLookups lookups = service.open(service.single());
        quoteOf(lookups.lookUp("A"));
        service.stop();

        CompletableFuture<Quote> future = lookups.lookUp("B");

        await().until(() -> lookups.activity() > 5 && lookups.waiting().isPresent());
        assertThat(future).isNotDone();
    }

    @ParameterizedTest
    @CsvSource({"502,0", "503,0", "503,99999999999999999999", "504,soon", "429,1", "429,soon"})
    void anOutageOrAThrottleIsWaitedOutWithNoRetries(int status, String retryAfter) {
        service.reply(request ->
                service.requests().size() <= 6 ? response(status, "", "Retry-After", retryAfter) : ordinary(request));
        PriceLookups lookups =
                service.open(service.single().lookups(3).build(), null, new LookupPolicy(0, Instant.MAX, null));

        assertThat(quotes(lookups, skus("A", 10))).isEqualTo(priced(skus("A", 10)));
    }

    @ParameterizedTest
    @ValueSource(ints = {503, 429})
    void theLifetimeIsTestedOnlyWhileWaiting(int status) {
        PriceLookups lookups = service.open(service.single().build(), null, new LookupPolicy(3, Instant.EPOCH, null));

        assertThat(quoteOf(lookups.lookUp("A"))).isEqualTo(priced("A"));
        service.replyAlways(status, "");
        assertThat(failureOf(lookups.lookUp("B")).reason()).isEqualTo(Reason.EXPIRED);
    }

    @Test
    void anUntrustedCertificateEndsTheRunBeforeAnyRequest(@TempDir Path folder) throws Exception {
        service.useHttps(folder);

        Failure failure = failureOf(
                service.open(new SourceBuilder().url(service.url("/{sku}").replace("http:", "https:")))
                        .lookUp("A"));

        assertThat(failure.reason()).isEqualTo(Reason.BAD_SOURCE);
        assertThat(failure).hasMessageContaining("certificate");
        assertThat(service.requests()).isEmpty();
    }

    @Test
    void aRedirectIsShownInsteadOfFollowed() {
        service.reply(request -> response(302, "", "Location", "/moved/s3cret?token=s3cret"));
        PriceSource source =
                service.single().headers(List.of("X-Auth-Token: {secret}")).build();

        Failure failure = failureOf(service.open(source, "s3cret", new LookupPolicy(3, Instant.MAX, null))
                .lookUp("A"));

        assertThat(failure.reason()).isEqualTo(Reason.BAD_SOURCE);
        assertThat(failure).hasMessageContaining(service.url("/moved/")).hasMessageNotContaining("s3cret");
        assertThat(service.requests()).hasSize(1);
    }
}
