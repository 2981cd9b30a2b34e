package app.lote.service.callback;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.app.Wiring;
import app.lote.model.job.Delivery;
import app.lote.model.run.Callbacks;
import app.lote.remote.secret.FakeKeychain;
import app.lote.remote.secret.Secrets;
import app.lote.service.Lote;
import app.lote.store.files.DataFolder;
import app.lote.testing.LoteFixture;
import app.lote.text.Texts;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Receivers that misbehave. */
class OutboxTest {
    private static final String SECRET = "whsec_c2lnbmluZyBrZXkgZm9yIHRlc3Rz";
    private static final MockResponse ACCEPTED = new MockResponse(200, Headers.EMPTY, "");

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final MockWebServer receiver = new MockWebServer();
    private final CompletableFuture<Void> testEnded = new CompletableFuture<>();
    private volatile MockResponse reply = ACCEPTED;

    @BeforeEach
    void listen() throws IOException {
        receiver.setDispatcher(new Dispatcher() {
            @Override
            public MockResponse dispatch(RecordedRequest request) {
                if (request.getTarget().startsWith("/hangs")) {
                    testEnded.join();
                }
                return reply;
            }
        });
        receiver.start(InetAddress.getByName("127.0.0.1"), 0);
    }

    @AfterEach
    void stop() {
        testEnded.complete(null);
        receiver.close();
    }

    @Test
    void receiversThatHangDelayNoOther() {
        List<Long> hanging = List.of(announce("/hangs/1"), announce("/hangs/1"), announce("/hangs/2"));
        announce("/works");

        outbox().start();

        soon().until(() -> outbox().undelivered().size() == 3 && receiver.getRequestCount() == 3);
        assertThat(outbox().undelivered())
                .allMatch(delivery -> delivery.attempts() == 0)
                .map(Delivery::jobId)
                .isEqualTo(hanging);
    }

    @ParameterizedTest
    @CsvSource({
        "503,99999999999,P1D",
        "408,99999999999999999999999,P1D",
        "429,120,PT2M",
        "500,90,PT90S",
        "503,0,PT1S",
        "429,logo após,PT1S",
        "503,-5,PT1S"
    })
    void anyRetryAfterGivesABoundedWait(int status, String retryAfter, Duration wait) {
        reply = new MockResponse(
                status,
                new Headers.Builder()
                        .addUnsafeNonAscii("Retry-After", retryAfter)
                        .build(),
                "");

        Delivery failed = outbox().sendNew(announce("/")).get(0);

        assertThat(failed.nextTry()).isEqualTo(lote.clock.instant().plus(wait));
        assertThat(errorOf(failed)).contains("status " + status);
        assertThat(receiver.getRequestCount()).isOne();
    }

    @Test
    void retryAfterHoldsAllOfADestinationsEventsAcrossARestart() {
        reply = new MockResponse(429, Headers.of("Retry-After", "600"), "");
        outbox().sendNew(announce("/"));
        reply = ACCEPTED;
        announce("/");
        lote.quit();

        outbox().start();
        soon().until(() -> outbox().undelivered().stream()
                        .filter(delivery -> delivery.error() != null)
                        .count()
                == 2);
        assertThat(receiver.getRequestCount()).isOne();

        lote.clock.advance(Duration.ofMinutes(10));
        soon().until(() -> outbox().undelivered().isEmpty());
    }

    @Test
    void aReceiverThatIsGoneIsLeftAloneUntilTheUserSendsAgain() {
        reply = new MockResponse(410, Headers.EMPTY, "");
        Delivery first = outbox().sendNew(announce("/")).get(0);
        Delivery second = outbox().sendNew(announce("/")).get(0);

        assertThat(List.of(first, second))
                .allMatch(delivery ->
                        delivery.nextTry() == null && errorOf(delivery).contains("410"));
        assertThat(receiver.getRequestCount()).isOne();

        reply = ACCEPTED;
        assertThat(outbox().send(first)).isTrue();
        outbox().start();
        soon().until(() -> outbox().undelivered().isEmpty());
    }

    @Test
    void withALockedKeychainAWebhookWaitsForItsSecret() throws InterruptedException {
        FakeKeychain keychain = new FakeKeychain();
        long id = announce("/");
        lote.quit();
        try (Lote services = Wiring.lote(
                new DataFolder(lote.data()),
                lote.clock,
                lote.sleeper,
                Map.of(),
                new Secrets(lote.data(), false, keychain))) {
            services.lifecycle().open(percent -> {});
            services.outbox().saveSigningSecret(SECRET);
            keychain.locked = true;

            assertThat(services.outbox().sendNew(id))
                    .singleElement()
                    .matches(waiting ->
                            waiting.attempts() == 0 && errorOf(waiting).contains("keychain"));
            assertThat(receiver.getRequestCount()).isZero();

            keychain.locked = false;
            lote.clock.advance(Duration.ofMinutes(5));
            services.outbox().start();
            assertThat(receiver.takeRequest().getHeaders().get("webhook-signature"))
                    .startsWith("v1,");
        }
    }

    private Outbox outbox() {
        return lote.services().outbox();
    }

    private long announce(String path) {
        return lote.run(
                        LoteFixture.sheetOf(1),
                        PLAIN.with(new Callbacks("http://127.0.0.1:" + receiver.getPort() + path, null)))
                .id();
    }

    private static String errorOf(Delivery delivery) {
        return Texts.english().get(delivery.error());
    }
}
