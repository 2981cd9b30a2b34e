package app.lote.service;

import static app.lote.testing.Commands.expect;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AddressKeyKeepingTest {
    private static final String KEY = "x7Kq2mZp9RtW4vBn";
    private static final String MUG = "sku,price\nA,3\n";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final LoteFixture elsewhere = new LoteFixture();

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final Path backup = lote.home.resolve("backup.zip");
    private HttpServer server;
    private String host;

    /** It answers with a price, or under /moved with a redirect that repeats the path. */
    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().toString();
            requests.add(path);
            exchange.getResponseHeaders().add("Location", "/new" + path);
            exchange.sendResponseHeaders(path.startsWith("/moved") ? 301 : 200, 0);
            exchange.getResponseBody().write("{\"price\": 7}".getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        host = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private String webhook() {
        return host + "/hook/" + KEY;
    }

    private String source() {
        return host + "/" + KEY + "/{sku}";
    }

    private Path keyFile() {
        return lote.data().resolve("links.json");
    }

    private void restoreElsewhere() {
        expect(lote, 0, "backup " + backup);
        expect(elsewhere, 0, "restore " + backup);
    }

    @Test
    void aKeyReachesItsServerAndIsStoredNowhereButInTheKeyFile() throws IOException, SQLException {
        expect(lote, 0, "sources add erp --url " + source());
        expect(lote, 0, "suppliers add sul --price-url " + source() + " --on-failure " + webhook());
        expect(lote, 0, "import " + lote.file(MUG) + " --no-supplier --source erp --on-success " + webhook());
        String moved = host + "/moved/" + KEY;
        expect(
                lote,
                1,
                "import %s --no-supplier --retries 0 --price-url %s/{sku} --on-failure %s"
                        .formatted(lote.file(MUG), moved, moved));

        assertThat(requests).contains("/" + KEY + "/A", "/hook/" + KEY);
        Files.delete(keyFile());
        lote.assertNowhereStored(KEY);
    }

    @Test
    void theSettingsAreBackedUpWithoutTheirKeys() throws IOException {
        lote.run(MUG);
        expect(lote, 0, "settings --on-success " + webhook() + " --on-failure " + host + "/failures");
        expect(lote, 0, "backup " + backup);

        try (ZipFile zip = new ZipFile(backup.toFile())) {
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("settings.json")).readAllBytes(), ISO_8859_1))
                    .doesNotContain(KEY)
                    .contains(host + "/failures");
        }
    }

    @Test
    void aRestoreOnTheSameComputerKeepsTheKeys() throws IOException {
        lote.run(MUG);
        expect(lote, 0, "settings --on-success " + webhook());
        Files.delete(keyFile()); // as when the address was typed into the settings file
        expect(lote, 0, "backup " + backup);
        expect(lote, 0, "restore " + backup);

        expect(lote, 0, "import " + lote.file(MUG));

        assertThat(requests).containsExactly("/hook/" + KEY);
    }

    @Test
    void aRestoreElsewhereNamesTheHostsWhoseKeysAreMissing() {
        expect(lote, 0, "sources add erp --url " + source());
        expect(lote, 0, "backup " + backup);

        assertThat(expect(elsewhere, 0, "restore " + backup).err()).contains("An address at 127.0.0.1");
    }

    @Test
    void anEventWaitsUntilItsAddressIsEnteredAgain() {
        lote.run(MUG);
        expect(lote, 0, "settings --on-success " + webhook());
        restoreElsewhere();

        expect(elsewhere, 0, "import " + elsewhere.file(MUG));
        assertThat(expect(elsewhere, 0, "callbacks").out()).contains("Enter the whole address again");
        assertThat(requests).isEmpty();

        expect(elsewhere, 0, "settings --on-success " + webhook());
        expect(elsewhere, 0, "callbacks --send");
        assertThat(requests).containsExactly("/hook/" + KEY);
    }

    @Test
    void aSourceIsNotAskedUntilItsAddressIsEnteredAgain() {
        expect(lote, 0, "sources add erp --url " + source());
        restoreElsewhere();

        assertThat(expect(elsewhere, 1, "import " + elsewhere.file(MUG) + " --source erp")
                        .err())
                .contains("Save the source again");
        assertThat(requests).isEmpty();

        expect(elsewhere, 0, "sources add erp --url " + source());
        expect(elsewhere, 0, "resume 1");
        assertThat(elsewhere.priceList()).isEqualTo("A=7");
    }

    @Test
    void anAddressWithNoKeyWorksAfterARestoreElsewhere() {
        expect(lote, 0, "sources add erp --url " + host + "/prices/{sku}");
        expect(lote, 0, "settings --on-success " + host + "/hooks/lote");
        restoreElsewhere();

        expect(elsewhere, 0, "import " + elsewhere.file(MUG) + " --source erp");

        assertThat(requests).containsExactly("/prices/A", "/hooks/lote");
    }

    @Test
    void aKeyServesNoOtherHost() {
        expect(lote, 0, "sources add erp --url " + source());
        String stored = lote.services().sources().get("erp").url();
        expect(lote, 0, "sources add other --url " + stored.replace(host, lote.prices.address()));

        expect(lote, 1, "sources test other A");

        assertThat(lote.prices.requests()).isZero();
    }

    @Test
    void aKeyIsForgottenOnceNothingUsesIt() throws IOException {
        expect(lote, 0, "sources add erp --url " + source());
        expect(lote, 0, "sources add other --url " + host + "/k3x9pq2m/{sku}");
        Files.setLastModifiedTime(keyFile(), FileTime.fromMillis(0));
        expect(lote, 0, "sources remove erp");

        lote.tidyAfterDays(1, 0);

        assertThat(keyFile()).content().doesNotContain(KEY).contains("k3x9pq2m");
    }
}
