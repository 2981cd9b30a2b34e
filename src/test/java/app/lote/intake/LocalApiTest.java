package app.lote.intake;

import static app.lote.testing.LoteFixture.PLAIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.ImportOptions;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LocalApiTest {
    private static final String MUG = "sku,name,price\nA,Mug,3\nB,Cup,ask\n";
    private static final String TOKEN = "Authorization: Bearer t0ken";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private volatile Supplier<ImportOptions> defaults = () -> PLAIN;
    private final int port = freePort();
    private final LocalApi api = new LocalApi(port, "t0ken", new ImportRoutes(lote.services(), () -> defaults.get()));

    private record Reply(int status, String head, JsonElement json) {
        String field(String name) {
            return json.getAsJsonObject().get(name).getAsString();
        }
    }

    @AfterEach
    void stop() {
        api.close();
    }

    private static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** By hand, since no client library will send a wrong host or length. Each reply is held against the spec. */
    private Reply call(String request, String body, String... headers) throws IOException {
        List<String> lines = new ArrayList<>(List.of(headers));
        if (lines.stream().noneMatch(line -> line.startsWith("Content-Length"))) {
            lines.add("Content-Length: " + body.getBytes(UTF_8).length);
        }
        try (Socket socket = new Socket("127.0.0.1", port)) {
            String text = request + " HTTP/1.0\r\n" + String.join("\r\n", lines) + "\r\n\r\n" + body;
            socket.getOutputStream().write(text.getBytes(UTF_8));
            socket.shutdownOutput();
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            int status = Integer.parseInt(parts[0].split(" ")[1]);
            ApiSpec.assertDescribes(request, status, parts[0], parts[1]);
            return new Reply(status, parts[0], JsonParser.parseString(parts[1]));
        }
    }

    @Test
    void anUploadCanBeFollowedToItsEnd() throws IOException {
        Reply accepted = call("POST /imports?name=..%2Fpre%C3%A7os.csv&catalog=outlet", MUG, TOKEN);
        lote.end(1);

        assertThat(accepted.status()).isEqualTo(202);
        assertThat(accepted.head()).contains("Location: /imports/1");
        assertThat(accepted.field("file")).isEqualTo("preços.csv");
        assertThat(call("GET /imports/1", "", TOKEN).field("state")).isEqualTo("succeeded");
        assertThat(call("GET /imports", "", TOKEN).json().getAsJsonArray()).hasSize(1);
        assertThat(call("GET /imports/1/problems", "", TOKEN).json().toString()).contains("\"value\":\"ask\"");
        assertThat(call("POST /imports/1/cancel", "", TOKEN).status()).isEqualTo(409);
        assertThat(lote.products("outlet")).hasSize(1);
    }

    @Test
    void aRepeatedRequestCountsOnce() throws IOException {
        call("POST /imports?delay=60", MUG, TOKEN, "Idempotency-Key: k");

        assertThat(call("POST /imports?delay=60", MUG, TOKEN, "Idempotency-Key: k")
                        .field("id"))
                .isEqualTo("1");
        assertThat(call("POST /imports/1/cancel", "", TOKEN).field("state")).isEqualTo("cancelled");
        assertThat(lote.data().resolve("files").toFile().list()).hasSize(1);
    }

    @Test
    void aRequestsKeyFitsNoOtherFile() throws IOException {
        call("POST /imports?delay=60", MUG, TOKEN, "Idempotency-Key: k");

        assertThat(call("POST /imports", MUG + "C,Pan,1\n", TOKEN, "Idempotency-Key: k")
                        .status())
                .isEqualTo(409);
        assertThat(lote.data().resolve("files").toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST /imports                 | Origin: https://page.invalid       | 403
            POST /imports                 | Sec-Fetch-Site: cross-site         | 403
            POST /imports                 | Host: page.invalid                 | 403
            POST /imports                 | Content-Length: 99999999999        | 413
            POST /imports                 | Content-Length: 5000               | 400
            POST /imports                 | Content-Type: multipart/form-data  | 415
            POST /imports?path=sheet.csv  | Accept: */*                        | 400
            POST /imports?delay=soon      | Accept: */*                        | 400
            POST /imports?delay=-1        | Accept: */*                        | 400
            POST /imports?max-change=1e9  | Accept: */*                        | 400
            PUT /imports                  | Accept: */*                        | 405
            POST /imports?retries=9       | Accept: */*                        | 400
            POST /imports?catalog=        | Accept: */*                        | 400
            GET /imports/7/cancel         | Accept: */*                        | 405
            GET /exports                  | Accept: */*                        | 404
            GET /imports/7/problems       | Accept: */*                        | 404
            POST /imports/7/cancel        | Accept: */*                        | 404
            GET /imports/7                | Accept: */*                        | 404
            """)
    void aBadRequestIsRefusedWithAClearError(String request, String header, int status) throws IOException {
        Reply reply = call(request, MUG, TOKEN, header);

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.field("error")).endsWith(".");
        assertThat(lote.jobs().all()).isEmpty();
    }

    @Test
    void anUploadCanBringItsOwnLimitOnPriceChanges() throws IOException {
        lote.run("sku,price\nA,10\nB,10\n");

        call("POST /imports?max-change=12.5", "sku,price\nA,11\nB,12\n", TOKEN);
        lote.end(2);

        assertThat(lote.priceList()).isEqualTo("A=11 B=10");
    }

    @Test
    void whatCurlCallsAFormByDefaultIsTakenAsTheFile() throws IOException {
        assertThat(call("POST /imports", MUG, TOKEN, "Content-Type: application/x-www-form-urlencoded")
                        .status())
                .isEqualTo(202);
    }

    @Test
    void aFailedOrUndoneImportMatchesTheSpec() throws IOException {
        lote.undo(lote.run(MUG).id());
        long failed = lote.run("alpha,beta\n1,2\n").id();

        assertThat(call("GET /imports/1", "", TOKEN).json().toString()).contains("\"finished\":true");
        assertThat(call("GET /imports/" + failed, "", TOKEN).field("state")).isEqualTo("failed");
        assertThat(call("GET /imports", "", TOKEN).json().getAsJsonArray()).hasSize(2);
    }

    @ParameterizedTest
    @EnumSource(Reason.class)
    void everyReasonForARefusalIsInTheSpec(Reason reason) throws IOException {
        defaults = () -> {
            throw Failure.of(reason, "core.text", "No.");
        };

        assertThat(call("POST /imports", MUG, TOKEN).field("reason")).isEqualTo(reason.key());
    }

    @Test
    void anErrorFailsOnlyItsOwnRequest() throws IOException {
        defaults = () -> {
            throw new StackOverflowError();
        };

        assertThat(call("POST /imports", MUG, TOKEN).status()).isEqualTo(500);
        assertThat(call("GET /imports", "", TOKEN).status()).isEqualTo(200);
    }

    @Test
    void theSpecListsTheParametersThatAreTaken() throws IOException {
        assertThat(call("POST /imports?nothing=1", MUG, TOKEN).field("error"))
                .containsPattern(String.join(", ", ApiSpec.queryParameters()) + "\\.");
    }

    @Test
    void anEmptyBodyIsRefused() throws IOException {
        assertThat(call("POST /imports", "", TOKEN).status()).isEqualTo(400);
    }

    @Test
    void anOverlongKeyIsRefused() throws IOException {
        assertThat(call("POST /imports", MUG, TOKEN, "Idempotency-Key: " + "k".repeat(256))
                        .status())
                .isEqualTo(400);
    }

    @Test
    void nothingIsAnsweredWithoutTheToken() throws IOException {
        assertThat(call("GET /imports", "").status()).isEqualTo(401);
        assertThat(call("POST /imports", MUG, "Authorization: Bearer t0ke").status())
                .isEqualTo(401);
    }

    @Test
    void aListsQuestionsAreAnsweredByParameters() throws IOException {
        lote.run("sku,price\nMUG,15\n");
        Commands.expect(lote, 0, "suppliers add alfa --markup 50 --stock supplier");
        String list = "Code,Cost,VAT,Stock\nMUG,10,20,In stock\n";

        call("POST /imports?supplier=alfa", list, TOKEN);
        lote.end(2);
        assertThat(call("GET /imports/2", "", TOKEN).field("error")).contains("--map tax=VAT", "--stock-word");
        call("POST /imports?supplier=alfa&map=tax%3DVAT&map=sku%3DA&stock-word=In+stock%3D4", list, TOKEN);
        lote.end(3);

        assertThat(lote.priceList()).isEqualTo("MUG=18");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("4");
    }

    @Test
    void aCostIsRefusedWithoutItsSupplier() throws IOException {
        assertThat(call("POST /imports?map=cost%3Dprice", MUG, TOKEN).field("error"))
                .contains("supplier=NAME");
    }
}
