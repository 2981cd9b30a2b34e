package app.lote.store.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.Delivery;
import app.lote.model.source.PriceSource;
import app.lote.service.Exports;
import app.lote.service.json.PublicJson;
import app.lote.testing.LoteFixture;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the data folder of every released version. {@code make.sh} beside them says what each holds. */
class ReleasedDataTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    static Stream<File> versions() {
        return Stream.of(new File("src/test/data-folders").listFiles(File::isDirectory));
    }

    private void open(File version) throws IOException {
        FileUtils.copyDirectory(new File(version, "data"), shop.data().toFile());
        Instant then = shop.jobs().status(7).schedule().stopped();
        shop.clock.advance(Duration.between(shop.clock.instant(), then));
    }

    @ParameterizedTest
    @MethodSource("versions")
    void allThatItStoredIsStillThere(File version) throws IOException {
        open(version);
        ByteArrayOutputStream export = new ByteArrayOutputStream();
        shop.lote()
                .exports()
                .write(
                        new Exports.Order(ProductQuery.all("main"), null, ExportFormat.JSONL, Locale.US),
                        export,
                        count -> {});

        assertThat(new File(version, "main.jsonl")).usingCharset(UTF_8).hasContent(export.toString(UTF_8));
        for (String line : Files.readAllLines(version.toPath().resolve("status.jsonl"))) {
            JsonObject then = JsonParser.parseString(line).getAsJsonObject();
            then.remove("error"); // its wording may change
            long id = then.get("id").getAsLong();
            String now = PublicJson.details(shop.jobs().status(id), shop.jobs().timeline(id))
                    .toString();
            assertThat(JsonParser.parseString(now).getAsJsonObject().asMap()).containsAllEntriesOf(then.asMap());
            assertThat(shop.lote().reports().problems(id).map(PublicJson::problem))
                    .allMatch(problem -> problem.has("message"));
        }
        assertThat(shop.lote().catalog().priceHistory("main", "A1"))
                .extracting(point -> point.price().toPlainString())
                .containsExactly("1234.5", "1300");
        assertThat(shop.lote().sources().get("shop"))
                .isEqualTo(shop.jobs().status(6).options().pricing().source())
                .returns("SHOP_KEY", PriceSource::secretEnv)
                .satisfies(shop.lote().sources()::check);
        assertThat(shop.lote().outbox().undelivered())
                .extracting(Delivery::importId)
                .containsExactly(1L);
        assertThat(shop.lote().preferences().get().keepDays()).isEqualTo(400);
    }

    @ParameterizedTest
    @MethodSource("versions")
    void whatItLeftUnfinishedCanBeTakenUp(File version) throws IOException {
        open(version);
        assertThat(shop.jobs().status(7).counts().cursor()).isBetween(1, 399);

        assertThat(shop.resume(7).counts().created()).isEqualTo(400);
        shop.undo(2);
        assertThat(shop.priceList()).isEqualTo("A1=1234.5 A2=9.9");
        assertThat(shop.run("Artigo;Rótulo;Quanto;NCM\nA3;Copo;2,50;7013\n")
                        .counts()
                        .created())
                .isOne();
    }
}
