package app.lote.store.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.Counts;
import app.lote.model.job.Delivery;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.model.sheet.Problem;
import app.lote.service.Exports;
import app.lote.service.json.PublicJson;
import app.lote.store.files.DataFolder;
import app.lote.store.supplier.OriginFile;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.text.Texts;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the data folder of every released version. {@code make.sh} beside them says what each holds. */
class ReleasedDataTest {
    private static final Path FOLDERS = Path.of("src/test/data-folders");
    private static final Path FULL = FOLDERS.resolve("0.1.0-full");

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    static Stream<Path> versions() {
        return Stream.of(FOLDERS.toFile().listFiles(File::isDirectory))
                .map(File::toPath)
                .filter(folder -> !folder.toString().endsWith("-suppliers"));
    }

    /** Those that have jobs 8 to 17. */
    static Stream<Path> fullVersions() {
        return versions().filter(version -> Files.exists(version.resolve("backup.zip")));
    }

    /** Those that have suppliers and a shop, from job 18 on. */
    static Stream<Path> versionsWithShops() {
        return versions().filter(version -> Files.exists(version.resolve("loja.jsonl")));
    }

    /** At the time when it was made, since its queued import would otherwise have expired. */
    private void open(Path version) throws IOException {
        setClockFor(version);
        FileUtils.copyDirectory(version.resolve("data").toFile(), lote.data().toFile());
    }

    private void setClockFor(Path version) throws IOException {
        List<JsonElement> statuses = lines(version.resolve("status.jsonl"));
        Instant then = Instant.parse(statuses.get(statuses.size() - 1)
                .getAsJsonObject()
                .getAsJsonObject("times")
                .get("stopped")
                .getAsString());
        lote.clock.advance(Duration.between(lote.clock.instant(), then));
    }

    @ParameterizedTest
    @MethodSource("versions")
    void allThatItStoredIsStillThere(Path version) throws IOException {
        open(version);

        assertSaysWhatItSaidThen(version);
        for (Path old : files(version.resolve("data"), "lote-1.*")) {
            assertThat(lote.data().resolve(old.getFileName())).hasSameBinaryContentAs(old);
        }
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void aBackupIsRestoredWhole(Path version) throws IOException {
        setClockFor(version);
        lote.run("sku,price\nMINE,1\n");

        lote.services().backups().restore(version.resolve("backup.zip"));

        assertSaysWhatItSaidThen(version);
    }

    @ParameterizedTest
    @MethodSource("versions")
    void whatItLeftUnfinishedCanBeTakenUp(Path version) throws IOException {
        open(version);

        assertThat(lote.jobs().status(7).counts().cursor()).isBetween(1, 399);
        assertThat(lote.resume(7).counts().created()).isEqualTo(400);
        lote.undo(2);
        assertThat(lote.priceList()).isEqualTo("A1=1234.5 A2=9.9");
        assertThat(lote.run("Artigo;Rótulo;Quanto;NCM\nA3;Copo;2,50;7013\n")
                        .counts()
                        .created())
                .isOne();
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void aPausedUndoGoesOn(Path version) throws IOException {
        open(version);

        assertThat(lote.resume(16))
                .matches(JobStatus::isUndone)
                .returns(new UndoProgress(400, 400, 400, 0), JobStatus::undo);

        assertThat(lote.products("depot")).hasSize(300).allMatch(product -> product.stock() == null);
        assertThat(lote.products("depot").stream()
                        .mapToInt(product -> product.price().intValue())
                        .sum())
                .isEqualTo(IntStream.rangeClosed(2, 301).sum());
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void anUnfinishedDryRunGoesOn(Path version) throws IOException {
        open(version);
        List<Product> before = lote.products("kitchen");

        assertThat(lote.resume(17).counts()).isEqualTo(new Counts(400, 0, 0, 0, 0, 0, 0, 0));

        assertThat(lote.products("kitchen")).isEqualTo(before);
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void whatAnUndoLeftAloneGoesWhenTheLaterImportIsUndoneToo(Path version) throws IOException {
        open(version);
        assertThat(lote.services().reports().keptByUndo(10, 0, 9))
                .extracting(Problem::sku)
                .containsExactly("K1");

        lote.undo(11);

        assertThat(lote.services().catalog().find("kitchen", "K1"))
                .contains(Product.builder("K1")
                        .set(Field.NAME, "Kettle")
                        .set(Field.PRICE, BigDecimal.TEN)
                        .set(Field.STOCK, BigDecimal.ONE)
                        .extra(Map.of("Colour", "red"))
                        .build());
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void aPriceThatWasHeldIsNotInTheRejectedRowsAndCanBeAccepted(Path version) throws IOException {
        open(version);
        Path file = lote.home.resolve("rejected.csv");

        lote.services().reports().saveRejected(14, file, Texts.english());
        assertThat(file).content().contains("dunno").doesNotContain("K2");
        lote.retry(14, true);

        assertThat(lote.services().catalog().find("kitchen", "K2").orElseThrow().price())
                .isEqualByComparingTo("200");
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void historyKeepsItsSourcesAndPresetsReadTheRegularPrice(Path version) throws IOException {
        open(version);

        assertThat(lote.services().catalog().priceHistory("kitchen", "OLD"))
                .extracting(PricePoint::job)
                .containsExactly(8L, 9L);
        assertThat(lote.services().catalog().priceHistory("kitchen", "L2"))
                .singleElement()
                .returns(13L, PricePoint::job)
                .matches(point -> Texts.english().get(point.source()).contains("/prices/{sku}"));
        assertThatThrownBy(() -> lote.undo(8)).hasMessageContaining("too old");
        assertThat(lote.services().sources().get("shop").reply().price()).isEqualTo("/regular_price");
        assertThat(lote.services().sources().all())
                .hasSize(5)
                .allSatisfy(lote.services().sources()::check);
    }

    @ParameterizedTest
    @MethodSource("versionsWithShops")
    void aPausedListOfASupplierGoesOnByItsRules(Path version) throws IOException {
        open(version);

        assertThat(lote.jobs().status(28).counts().cursor()).isBetween(1, 399);
        assertThat(lote.resume(28).counts().created()).isEqualTo(400);

        // The costs are 1 to 400 dollars, at a rate of 5, with 10% of tax and 100% of markup.
        assertThat(lote.products("annex").stream()
                        .mapToInt(product -> product.price().intValueExact())
                        .sum())
                .isEqualTo(11 * IntStream.rangeClosed(1, 400).sum());
    }

    @ParameterizedTest
    @MethodSource("versionsWithShops")
    void offersLocksAndLinksAreKept(Path version) throws IOException {
        open(version);

        assertThat(Commands.run(lote, "suppliers unmatched alfa").out())
                .contains("DM1244", "DM1322")
                .doesNotContain("DM1192");
        assertThat(Commands.run(lote, "product UTE-005 --catalog loja --json").out())
                .contains("\"withdrawn\":true");
        assertThat(new OriginFile(new DataFolder(lote.data()))
                        .find(OriginFile.keyOf(
                                lote.services().suppliers().get("alfa").ref(), 1)))
                .hasValueSatisfying(link -> assertThat(link).endsWith("/supplier-list.csv"));
        assertThat(Commands.expect(lote, 0, "reprice alfa --json")
                        .json()
                        .get("updated")
                        .getAsInt())
                .isZero();

        Commands.expect(lote, 0, "undo 25");
        Commands.expect(lote, 0, "undo 22");
        assertThat(lote.products("loja"))
                .extracting(product -> product.sku() + "=" + product.price())
                .contains("CAF-002=77.7", "PRE-002=12.9");
    }

    @ParameterizedTest
    @MethodSource("versionsWithShops")
    void whatAPublishHeldIsAllThatTheShopStillLacks(Path version) throws IOException {
        open(version);

        assertThat(Commands.expect(lote, 0, "retry 27 --accept-changes --json")
                        .json()
                        .get("updated")
                        .getAsInt())
                .isOne();
        assertThat(Commands.expect(lote, 0, "changes 29").out()).contains("UTE-004", "999.00");
        assertThat(Commands.expect(lote, 0, "publish toy --json")
                        .json()
                        .get("updated")
                        .getAsInt())
                .isZero();
        assertThat(Commands.expect(lote, 0, "undo 27 --json")
                        .json()
                        .getAsJsonObject("undo")
                        .get("restored")
                        .getAsInt())
                .isPositive();
    }

    @Test
    void aFormat1DatabaseThatWasCutShortIsNotMigratedAsIfItWereWhole() throws IOException {
        open(FULL);
        try (FileChannel file = FileChannel.open(lote.data().resolve("lote-1.mv.db"), StandardOpenOption.WRITE)) {
            file.truncate(file.size() * 6 / 10);
        }

        assertThatThrownBy(lote::services).hasMessageContaining("damaged");
        assertThat(lote.data().resolve("lote-2.mv.db")).doesNotExist();
    }

    private void assertSaysWhatItSaidThen(Path version) throws IOException {
        for (Path file : files(version, "(?!status|problems|changes).*\\.jsonl")) {
            ByteArrayOutputStream export = new ByteArrayOutputStream();
            ProductQuery all = ProductQuery.all(file.getFileName().toString().replace(".jsonl", ""));
            lote.services()
                    .exports()
                    .write(new Exports.Order(all, null, ExportFormat.JSONL, Locale.US, Set.of()), export, count -> {});
            assertThat(file).usingCharset(UTF_8).hasContent(export.toString(UTF_8));
        }
        List<JsonObject> statuses = lote.jobs().all().stream()
                .map(job -> PublicJson.details(job, lote.jobs().timeline(job.id())))
                .toList();
        assertHasAllOf(statuses, version.resolve("status.jsonl"));
        assertThat(statuses)
                .allMatch(status -> !status.getAsJsonArray("timeline").isEmpty());
        for (Path file : files(version, "(problems|changes)-.*")) {
            long id = Long.parseLong(file.getFileName().toString().replaceAll("\\D", ""));
            List<JsonObject> now = new ArrayList<>();
            if (file.getFileName().toString().startsWith("changes")) {
                lote.services().reports().forEachChange(id, change -> now.add(PublicJson.change(change)));
            } else {
                lote.services().reports().problems(id).forEach(problem -> now.add(PublicJson.problem(problem, null)));
            }
            assertHasAllOf(now, file);
        }
        assertThat(lote.problems(3))
                .filteredOn(problem -> problem.contains("rejected"))
                .hasSize(5);
        assertThat(lote.services().catalog().priceHistory("main", "A1"))
                .extracting(point -> point.price().toPlainString())
                .containsExactly("1234.5", "1300");
        assertThat(lote.services().sources().get("shop"))
                .isEqualTo(lote.jobs().status(6).options().pricing().source())
                .returns("SHOP_KEY", source -> source.auth().secretEnv());
        assertThat(lote.services().outbox().undelivered())
                .extracting(Delivery::jobId)
                .containsExactly(1L);
        assertThat(lote.services().preferences().get().keepDays()).isEqualTo(400);
        assertThat(lote.services().backups().check().faults()).isEmpty();
    }

    /** Later versions may add fields, and word messages otherwise. */
    private static void assertHasAllOf(List<JsonObject> now, Path then) throws IOException {
        assertThat(now).as(then.toString()).zipSatisfy(lines(then), (object, line) -> {
            Map<String, JsonElement> earlier = line.getAsJsonObject().asMap();
            earlier.keySet().removeAll(Set.of("error", "message"));
            assertThat(JsonParser.parseString(object.toString())
                            .getAsJsonObject()
                            .asMap())
                    .containsAllEntriesOf(earlier);
        });
    }

    private static List<JsonElement> lines(Path file) throws IOException {
        return Files.readAllLines(file).stream().map(JsonParser::parseString).toList();
    }

    private static List<Path> files(Path folder, String pattern) {
        return Stream.of(folder.toFile().list())
                .filter(name -> name.matches(pattern))
                .map(folder::resolve)
                .toList();
    }
}
