package app.lote.app;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import okhttp3.Headers;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A server whose certificate is signed as an antivirus would sign it, by an authority that Java does not know. */
class SystemCertificatesTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    private final HeldCertificate authority =
            new HeldCertificate.Builder().certificateAuthority(0).build();

    private Process importOverHttps() throws IOException {
        HeldCertificate own = new HeldCertificate.Builder()
                .addSubjectAlternativeName("127.0.0.1")
                .signedBy(authority)
                .build();
        try (MockWebServer server = new MockWebServer()) {
            server.useHttps(new HandshakeCertificates.Builder()
                    .heldCertificate(own)
                    .build()
                    .sslSocketFactory());
            server.enqueue(new MockResponse(200, Headers.EMPTY, "sku,price\nMUG,4\n"));
            server.start(InetAddress.getByName("127.0.0.1"), 0);
            Process process = processes.start("import", "https://127.0.0.1:" + server.getPort(), "--retries", 0);
            processes.exitOf(process);
            return process;
        }
    }

    @Test
    void itIsTrustedIfTheSystemTrustsIt() throws IOException {
        Path bundle = Files.writeString(lote.home.resolve("bundle.pem"), authority.certificatePem());
        lote.environment.put("SSL_CERT_FILE", bundle.toString());

        importOverHttps();

        assertThat(lote.priceList()).isEqualTo("MUG=4");
    }

    @Test
    void otherwiseItIsRefused() throws IOException {
        assertThat(processes.outputOf(importOverHttps())).contains("No secure connection");
    }
}
