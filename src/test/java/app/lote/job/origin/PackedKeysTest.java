package app.lote.job.origin;

import static app.lote.testing.Commands.expect;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PackedKeysTest {
    private static final String KEY = "s3cr3t-k3y";
    private static final String LIST = "sku,price\nA,3\nB,expires with " + KEY + "\n";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    static Stream<byte[]> packings() throws IOException {
        byte[] text = LIST.getBytes(UTF_8);
        return Stream.of(gzip(text), zip(text, "list.csv"), workbook(), zip(workbook(), "list.xlsx"), gzip(workbook()));
    }

    @ParameterizedTest
    @MethodSource("packings")
    void aKeyInsideAPackedReplyIsMaskedInTheCopyItself(byte[] reply) throws IOException, SQLException {
        download(reply, 3);

        assertThat(lote.priceList()).isEqualTo("A=3");
        assertThat(expect(lote, 0, "problems 1").out()).contains("expires with ****");
        assertThat(lote.data().resolve("files").toFile().list()).hasSize(1);
        lote.quit();
        Files.deleteIfExists(lote.data().resolve("links.json"));
        lote.assertNowhereStored(KEY);
    }

    @Test
    void aKeyInAnEntrysNameIsMasked() throws IOException {
        byte[] reply = zip("sku,price\nA,3\n".getBytes(UTF_8), "a-" + KEY + ".csv", "b.csv");

        assertThat(download(reply, 1)).contains("a-****").doesNotContain(KEY);
    }

    @Test
    void aPackedReplyWithNoKeyIsKeptAsItCame() throws IOException {
        byte[] reply = zip("sku,price\nA,3\n".getBytes(UTF_8), "list.csv");

        download(reply, 0);

        assertThat(lote.services().imports().copyOf(lote.jobs().status(1))).hasBinaryContent(reply);
    }

    @Test
    void aDamagedReplyLeavesNoCopy() throws IOException {
        byte[] whole = gzip(LIST.getBytes(UTF_8));

        assertThat(download(Arrays.copyOf(whole, whole.length - 6), 1)).contains("damaged");
        assertThat(lote.data().resolve("files")).isEmptyDirectory();
    }

    /** Returns all that the command said. */
    private String download(byte[] reply, int status) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
            exchange.close();
        });
        server.start();
        try {
            return expect(
                            lote,
                            status,
                            "import http://127.0.0.1:" + server.getAddress().getPort() + "/?key=" + KEY)
                    .toString();
        } finally {
            server.stop(0);
        }
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static byte[] zip(byte[] bytes, String... names) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(bytes);
            }
        }
        return packed.toByteArray();
    }

    private static byte[] workbook() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(out, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("List");
            String[] cells = LIST.split("[,\n]");
            for (int cell = 0; cell < cells.length; cell++) {
                sheet.value(cell / 2, cell % 2, cells[cell]);
            }
        }
        return out.toByteArray();
    }
}
