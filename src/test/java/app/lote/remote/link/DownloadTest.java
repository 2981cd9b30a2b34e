package app.lote.remote.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.supplier.OriginState;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.util.List;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import okhttp3.Headers;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Test;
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

            try (Download download = new Download(Link.of("http://127.0.0.1:" + server.getPort()), OriginState.NONE)) {
                assertThatThrownBy(download::start)
                        .isInstanceOfSatisfying(
                                Failure.class,
                                failure -> assertThat(failure.reason()).isEqualTo(Reason.UNAVAILABLE))
                        .hasMessageContaining("status " + status);
            }
        }
    }

    @Test
    void aRedirectToASharingLinkLeadsToItsFile() throws Exception {
        try (MockWebServer server = started()) {
            server.enqueue(redirect("http://docs.google.com:" + server.getPort() + "/spreadsheets/d/1a/edit"));
            server.enqueue(new MockResponse(200, Headers.EMPTY, "sku\n"));

            fetch("http://drive.google.com:" + server.getPort() + "/open?id=1a");

            server.takeRequest();
            assertThat(server.takeRequest().getTarget()).isEqualTo("/spreadsheets/d/1a/export?format=xlsx");
        }
    }

    @Test
    void aCookieGoesBackOnlyToTheHostThatSetIt() throws Exception {
        try (MockWebServer server = started()) {
            server.enqueue(new MockResponse(302, Headers.of("Location", "/file", "Set-Cookie", "guest=7; Path=/"), ""));
            server.enqueue(redirect("http://other.test:" + server.getPort()));
            server.enqueue(new MockResponse(200, Headers.EMPTY, "sku\n"));

            fetch("http://share.test:" + server.getPort());

            server.takeRequest();
            assertThat(server.takeRequest().getHeaders().get("Cookie")).isEqualTo("guest=7");
            assertThat(server.takeRequest().getHeaders().get("Cookie")).isNull();
        }
    }

    private static MockWebServer started() throws IOException {
        MockWebServer server = new MockWebServer();
        server.start(InetAddress.getLoopbackAddress(), 0);
        return server;
    }

    private static MockResponse redirect(String location) {
        return new MockResponse(302, Headers.of("Location", location), "");
    }

    /** Every host is this computer. */
    private static void fetch(String link) {
        OkHttpClient.Builder client =
                new OkHttpClient.Builder().proxy(Proxy.NO_PROXY).dns(host -> List.of(InetAddress.getLoopbackAddress()));
        try (Download download = new Download(Link.of(link), OriginState.NONE, client)) {
            assertThat(download.start()).isTrue();
        }
    }
}
