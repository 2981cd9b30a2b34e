package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.job.Counts;
import app.lote.model.job.Delivery;
import app.lote.model.job.JobStatus;
import app.lote.model.job.UndoProgress;
import app.lote.model.sheet.Problem;
import app.lote.store.files.DataFolder;
import app.lote.store.supplier.OriginFile;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.text.Texts;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Works on with the data of versions 0.1.0 and 0.2.0, as {@code make-format-2.sh everything} made it. */
class ReleasedDataTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    /** Those that have jobs 1 to 7. */
    static Stream<ReleasedFolder> versions() {
        return ReleasedFolder.all().filter(version -> version.has("problems-3.jsonl") || !version.has("backup.zip"));
    }

    /** Those that have jobs 8 to 17. */
    static Stream<ReleasedFolder> fullVersions() {
        return versions().filter(version -> version.has("backup.zip"));
    }

    /** Those that have suppliers and a shop, from job 18 on. */
    static Stream<ReleasedFolder> versionsWithShops() {
        return versions().filter(version -> version.has("loja.jsonl"));
    }

    @ParameterizedTest
    @MethodSource("versions")
    void sourcesHistoryCallbacksAndSettingsAreKept(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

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
    }

    @ParameterizedTest
    @MethodSource("versions")
    void whatItLeftUnfinishedCanBeTakenUp(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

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
    void aPausedUndoGoesOn(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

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
    void anUnfinishedDryRunGoesOn(ReleasedFolder version) throws IOException {
        version.copyTo(lote);
        List<Product> before = lote.products("kitchen");

        assertThat(lote.resume(17).counts()).isEqualTo(new Counts(400, 0, 0, 0, 0, 0, 0, 0));

        assertThat(lote.products("kitchen")).isEqualTo(before);
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void whatAnUndoLeftAloneGoesWhenTheLaterImportIsUndoneToo(ReleasedFolder version) throws IOException {
        version.copyTo(lote);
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
    void acceptingAHeldPriceSavesAllOfItsRow(ReleasedFolder version) throws IOException {
        version.copyTo(lote);
        assertThat(lote.jobs().status(14).heldWaiting()).isOne();

        lote.retry(14, true);

        Product knife = lote.services().catalog().find("kitchen", "K2").orElseThrow();
        assertThat(knife.price()).isEqualByComparingTo("200");
        assertThat(knife.stock()).isEqualByComparingTo("8");
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void aPlainRetryLeavesAHeldPriceHeld(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

        JobStatus retry = lote.retry(14, false);

        assertThat(lote.services().catalog().find("kitchen", "K2").orElseThrow().price())
                .isEqualByComparingTo("20");
        assertThat(lote.jobs().status(14).heldWaiting() + retry.heldWaiting()).isOne();
    }

    @ParameterizedTest
    @MethodSource("fullVersions")
    void historyKeepsItsSourcesAndPresetsReadTheRegularPrice(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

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
    void aPausedListOfASupplierGoesOnByItsRules(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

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
    void offersLocksAndLinksAreKept(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

        assertThat(Commands.run(lote, "suppliers unmatched alfa").out())
                .contains("DM1244", "DM1322")
                .doesNotContain("DM1192");
        assertThat(Commands.run(lote, "product UTE-005 --catalog loja --json").out())
                .contains("\"withdrawn\":true");
        assertThat(new OriginFile(new DataFolder(lote.data()))
                        .find(OriginFile.keyOf(
                                lote.services().suppliers().get("alfa").ref(), 1)))
                .hasValueSatisfying(link -> assertThat(link).endsWith("/supplier-list.csv"));
        Commands.expect(lote, 0, "retry 29 --accept-changes");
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
    void whatAPublishHeldIsAllThatTheShopStillLacks(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

        assertThat(Commands.expect(lote, 0, "retry 27 --accept-changes --json")
                        .json()
                        .get("updated")
                        .getAsInt())
                .isOne();
        assertThat(Commands.expect(lote, 0, "changes 30").out()).contains("UTE-004", "999.00");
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
}
