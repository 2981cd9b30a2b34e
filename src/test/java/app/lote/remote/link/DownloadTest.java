package app.lote.remote.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.supplier.LinkState;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.net.InetAddress;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import okhttp3.Headers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest {
    @ParameterizedTest
    @CsvSource({"503,99999999999", "408,99999999999", "503,0"})
    void anyRetryAfterLeavesTheRetryToTheQueue(int status, String retryAfter) throws IOException {
        try (MockWebServer server = new MockWebServer()) {
            server.enqueue(new MockResponse(status, Headers.of("Retry-After", retryAfter), ""));
            server.enqueue(new MockResponse(200, Headers.EMPTY, "sku\n"));
            server.start(InetAddress.getByName("127.0.0.1"), 0);

            try (Download download = new Download(Link.of("http://127.0.0.1:" + server.getPort()), LinkState.NONE)) {
                assertThatThrownBy(download::start)
                        .isInstanceOfSatisfying(
                                Failure.class,
                                failure -> assertThat(failure.reason()).isEqualTo(Reason.UNAVAILABLE))
                        .hasMessageContaining("status " + status);
            }
        }
    }
}
