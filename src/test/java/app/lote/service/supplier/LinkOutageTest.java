package app.lote.service.supplier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.service.desktop.AlertWatcher;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A scheduled list whose server cannot be reached for a while. */
class LinkOutageTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final HttpServer feed = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private volatile int status = 503;
    private long run;

    LinkOutageTest() throws IOException {}

    @BeforeEach
    void failTheFirstTry() {
        feed.createContext("/", exchange -> {
            try (exchange) {
                byte[] list = "Code,Cost\nMUG,6\n".getBytes(UTF_8);
                exchange.sendResponseHeaders(status, list.length);
                exchange.getResponseBody().write(list);
            }
        });
        feed.start();
        lote.run("sku,price\nMUG,11\n");
        String link = "http://127.0.0.1:" + feed.getAddress().getPort();
        Commands.expect(lote, 0, "suppliers add alfa --markup 100 --retries 0 --every 168 --link " + link);
        run = lote.services().lists().queueDue().get(0).id();
        awaitTry(1);
    }

    @AfterEach
    void stop() {
        feed.stop(0);
    }

    private JobStatus awaitTry(int number) {
        return lote.until(run, job -> job.attempts() >= number && job.state() != JobState.RUNNING);
    }

    private JobStatus tryAfter(Duration wait) {
        int before = lote.jobs().status(run).attempts();
        lote.clock.advance(wait);
        return awaitTry(before + 1);
    }

    @Test
    void itArrivesOnceTheServerIsBack() {
        for (int hour = 0; hour < 12; hour++) {
            assertThat(tryAfter(Duration.ofHours(1)).state()).isEqualTo(JobState.QUEUED);
        }
        status = 200;

        assertThat(tryAfter(Duration.ofMinutes(15)).state()).isEqualTo(JobState.SUCCEEDED);
        assertThat(lote.priceList()).isEqualTo("MUG=12");
    }

    @Test
    void itIsNewerThanAListThatCameMeanwhile() {
        Commands.expect(lote, 0, "import --supplier alfa " + lote.home.relativize(lote.file("Code,Cost\nMUG,5\n")));
        status = 200;
        lote.clock.advance(Duration.ofHours(1));

        lote.end(run);

        assertThat(lote.priceList()).isEqualTo("MUG=12");
    }

    @Test
    void itsLastTryFailsWithTheCause() {
        for (int hour = 0; hour < 10; hour++) {
            tryAfter(Duration.ofHours(1));
        }

        assertThat(tryAfter(Duration.ofHours(14).minusMinutes(10)))
                .returns(JobState.FAILED, JobStatus::state)
                .returns("supplier.link.down", job -> job.error().code());
    }

    @Test
    void oneThatExpiredWhileLoteWasClosedIsDueAgain() {
        lote.quit();
        lote.clock.advance(Duration.ofDays(2));

        assertThat(lote.services().lists().queueDue()).hasSize(1);
    }

    @Test
    void aRefreshTriesItAtOnce() {
        lote.quit();
        status = 200;

        Commands.expect(lote, 0, "refresh alfa");

        assertThat(lote.jobs().all()).noneMatch(job -> job.state().isActive());
        assertThat(lote.priceList()).isEqualTo("MUG=12");
    }

    @Test
    void aRefreshDoesNotWaitForADay() {
        lote.quit();

        assertThat(Commands.expect(lote, 1, "refresh alfa").err()).contains("503");
    }

    @Test
    void theUserIsToldAfterAnHour() {
        List<String> told = new CopyOnWriteArrayList<>();
        tryAfter(Duration.ofMinutes(61));

        try (AlertWatcher alerts = new AlertWatcher(lote.services(), () -> false, (title, text) -> told.add(text))) {
            alerts.start();

            LoteFixture.soon()
                    .untilAsserted(
                            () -> assertThat(told).singleElement().asString().contains("503"));
        }
    }
}
