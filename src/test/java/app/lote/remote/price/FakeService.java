package app.lote.remote.price;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.support.Failure;
import app.lote.testing.SourceBuilder;
import app.lote.text.Texts;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A loopback price service whose replies a test writes, and the lookups that ask it with waits cut to a hundredth. */
final class FakeService implements BeforeEachCallback, AfterEachCallback {
    static final Quote UNKNOWN = new Quote.Unknown();

    /** Held, so that its level lasts. It warns of every call that a test cancels. */
    private static final Logger SERVER_LOG = Logger.getLogger(MockWebServer.class.getName());

    private final MockWebServer server = new MockWebServer();
    private final List<RecordedRequest> requests = new CopyOnWriteArrayList<>();
    private final List<PriceLookups> opened = new ArrayList<>();
    private final CompletableFuture<Void> testEnded = new CompletableFuture<>();
    private volatile Function<RecordedRequest, MockResponse> replies = FakeService::ordinary;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        SERVER_LOG.setLevel(Level.OFF);
        server.setDispatcher(new Dispatcher() {
            @Override
            public MockResponse dispatch(RecordedRequest request) {
                requests.add(request);
                return replies.apply(request);
            }
        });
        server.start(InetAddress.getByName("127.0.0.1"), 0);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        opened.forEach(PriceLookups::close);
        testEnded.complete(null);
        server.close();
    }

    /** With a certificate that nobody vouches for. */
    void useHttps(Path folder) throws Exception {
        File store = folder.resolve("keys.p12").toFile();
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        new ProcessBuilder(
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=test",
                        "-storepass",
                        "password",
                        "-keystore",
                        store.getPath())
                .start()
                .waitFor();
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(store, "password".toCharArray()), "password".toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        server.useHttps(tls.getSocketFactory());
    }

    void stop() {
        server.close();
    }

    void reply(Function<RecordedRequest, MockResponse> newReplies) {
        replies = newReplies;
    }

    void replyAlways(int status, String body) {
        reply(request -> response(status, body));
    }

    /** Gives the SKUs that start with BAD this reply, and the others an ordinary one. */
    void replyToBad(Supplier<MockResponse> bad) {
        reply(request ->
                skusOf(request).stream().anyMatch(sku -> sku.startsWith("BAD")) ? bad.get() : ordinary(request));
    }

    MockResponse hang() {
        testEnded.join();
        return response(500, "");
    }

    List<RecordedRequest> requests() {
        return requests;
    }

    long timesAsked(String sku) {
        return requests.stream()
                .filter(request -> skusOf(request).contains(sku))
                .count();
    }

    int port() {
        return server.getPort();
    }

    String url(String path) {
        return "http://127.0.0.1:" + port() + path;
    }

    SourceBuilder single() {
        return new SourceBuilder().url(url("/price?sku={sku}"));
    }

    SourceBuilder bulk(int perRequest) {
        return new SourceBuilder()
                .url(url("/prices?skus={skus}"))
                .items("/items")
                .sku("/sku")
                .perRequest(perRequest);
    }

    PriceLookups open(SourceBuilder source) {
        return open(source.build(), null, new LookupPolicy(3, Instant.MAX, null));
    }

    PriceLookups open(PriceSource source, String secret, LookupPolicy policy) {
        SourceCheck.require(source);
        PriceLookups lookups = new PriceLookups(source, secret, policy, Clock.systemUTC(), Duration.ofMillis(10));
        opened.add(lookups);
        return lookups;
    }

    static List<CompletableFuture<Quote>> ask(PriceLookups lookups, List<String> skus) {
        List<CompletableFuture<Quote>> futures =
                skus.stream().map(lookups::lookUp).toList();
        lookups.flush();
        return futures;
    }

    static List<Quote> quotes(PriceLookups lookups, List<String> skus) {
        return ask(lookups, skus).stream().map(FakeService::quoteOf).toList();
    }

    static Quote quoteOf(CompletableFuture<Quote> future) {
        return future.copy().orTimeout(30, TimeUnit.SECONDS).join();
    }

    static Failure failureOf(CompletableFuture<Quote> future) {
        Throwable thrown = Assertions.catchThrowable(() -> quoteOf(future));
        assertThat(thrown).hasCauseInstanceOf(Failure.class);
        return (Failure) thrown.getCause();
    }

    static String reasonOf(Quote quote) {
        assertThat(quote).isInstanceOf(Quote.Unusable.class);
        return Texts.english().get(((Quote.Unusable) quote).why());
    }

    static List<String> skus(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(n -> prefix + n).toList();
    }

    static Quote priced(String sku) {
        return new Quote.Found(DemoPriceService.priceOf(sku), null);
    }

    static List<Quote> priced(List<String> skus) {
        return skus.stream().map(FakeService::priced).toList();
    }

    static List<String> skusOf(RecordedRequest request) {
        String joined = request.getUrl().queryParameter("skus");
        return joined == null ? List.of(request.getUrl().queryParameter("sku")) : List.of(joined.split(","));
    }

    /** Knows every SKU but those that start with NEW. */
    static MockResponse ordinary(RecordedRequest request) {
        List<String> known =
                skusOf(request).stream().filter(sku -> !sku.startsWith("NEW")).toList();
        if (request.getUrl().queryParameter("skus") != null) {
            return list(known);
        }
        return known.isEmpty() ? response(404, "{}") : response(200, item(known.get(0)));
    }

    static MockResponse list(List<String> skus) {
        return response(
                200, "{\"items\":" + skus.stream().map(FakeService::item).toList() + "}");
    }

    static String item(String sku) {
        return "{\"sku\":\"" + RequestTemplate.jsonEscaped(sku) + "\",\"price\":" + DemoPriceService.priceOf(sku) + "}";
    }

    static MockResponse response(int status, String body, String... headers) {
        // A reply on a kept connection would wait 40 ms for an acknowledgement.
        return new MockResponse.Builder()
                .code(status)
                .headers(Headers.of(headers))
                .addHeader("Connection", "close")
                .body(body)
                .build();
    }
}
