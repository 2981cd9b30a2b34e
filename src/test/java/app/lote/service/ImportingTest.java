package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.sku;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.queue.Caller;
import app.lote.support.Reason;
import app.lote.testing.LoteFixture;
import app.lote.testing.PriceServer;
import app.lote.text.Texts;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportingTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    @Test
    void everyRowIsSavedAtTheServicesPriceAndASecondImportChangesNothing() {
        JobStatus first = shop.run(sheetOf(450), shop.lookedUp());
        JobStatus second = shop.run(sheetOf(450), shop.lookedUp());

        assertThat(first.counts()).isEqualTo(new Counts(450, 0, 0, 0, 0, 0, 0, 0));
        assertThat(second.counts()).isEqualTo(new Counts(0, 0, 450, 0, 0, 0, 0, 0));
        assertThat(first.times().saving()).isPositive();
        shop.assertHoldsFirst(450);
    }

    @Test
    void aBadRowCostsOnlyItself() {
        JobStatus job = shop.run("sku,name,price\nA,Mug,3\nB,Cup,ask\nC,Pan,4\n");

        assertThat(job.state()).isEqualTo(JobState.SUCCEEDED);
        assertThat(shop.priceList()).isEqualTo("A=3 C=4");
        assertThat(shop.lote().reports().problems(job.id()))
                .extracting(Problem::row, Problem::column, Problem::value)
                .containsExactly(tuple(3, "price", "ask"));
    }

    @Test
    void blankCellsLeaveStoredValuesAlone() {
        shop.run("sku,name,price,stock,aisle\nA,Mug,3,7,4\n");

        shop.run("sku,name,price,stock,shelf\nA,,3.25,0,top\n");

        assertThat(shop.product("A"))
                .extracting(Product::name, Product::price, Product::stock, Product::extra)
                .containsExactly("Mug", new BigDecimal("3.25"), BigDecimal.ZERO, Map.of("aisle", "4", "shelf", "top"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 200})
    void theLaterRowOfASkuWinsWhateverTheBatchSize(int batchSize) {
        JobStatus job = shop.run(
                "sku,name,price\nA,Mug,3\nB,Cup,5\nA,,4\n", PLAIN.with(new SaveOptions(batchSize, false, null)));

        assertThat(shop.priceList()).isEqualTo("A=4 B=5");
        assertThat(shop.product("A").name()).isEqualTo("Mug");
        assertThat(job.counts()).isEqualTo(new Counts(2, 1, 0, 0, 0, 1, 0, 0));
        assertThat(shop.lote().reports().problems(job.id()))
                .extracting(problem -> Texts.english().get(problem.message()))
                .singleElement()
                .asString()
                .startsWith("Rows 2 and 4 have the same");
    }

    @Test
    void catalogsDoNotMix() {
        shop.run("sku,price\nA,1\n");
        shop.run("sku,price\nA,2\nB,2\n", PLAIN.inCatalog("outlet"));

        assertThat(shop.priceList()).isEqualTo("A=1");
        assertThat(shop.products("outlet")).hasSize(2);
        assertThat(PLAIN.with(Pricing.DEMO).catalog()).isEqualTo("demo");
    }

    @Test
    void aSlowLookupDoesNotIdleThePool() {
        shop.prices.holdReplyTo(sku(1));

        long id = shop.start(sheetOf(600), shop.lookedUp());

        soon().until(() -> shop.prices.wasAskedFor(sku(600)));
        assertThat(shop.jobs().status(id).counts().cursor()).isZero();
    }

    @Test
    void rowsBeforeASlowLookupAreSavedWithoutAFullBatch() {
        shop.prices.holdReplyTo(sku(31));

        long id = shop.start(sheetOf(40), shop.lookedUp());

        shop.until(id, job -> job.counts().cursor() == 30);
        shop.assertHoldsFirst(30);
    }

    @Test
    void anUnknownSkuIsRejectedUnlessTheSheetsPriceIsToBeKept() {
        String sheet = "sku,name,price\nA,Mug,?\nX1,Cup,5\nX2,Pan,ask\n";

        JobStatus strict = shop.run(sheet, shop.lookedUp());
        JobStatus lenient =
                shop.run(sheet, PLAIN.with(Pricing.from(shop.prices.pricing().source(), true)));

        assertThat(shop.problems(strict.id()))
                .containsExactly("3 rejected core.row.unknown-sku", "4 rejected core.row.unknown-sku");
        assertThat(lenient.counts()).isEqualTo(new Counts(1, 0, 1, 0, 1, 0, 0, 0));
        assertThat(shop.priceList()).isEqualTo("A=" + PriceServer.priceOf("A") + " X1=5");
        assertThat(shop.lote().catalog().priceHistory("main", "X1").get(0).source())
                .isEqualTo(Pricing.SHEET.label());
    }

    @Test
    void aHundredUnknownSkusAtTheStartMeanAWrongAddressUntilResumed() {
        ImportOptions smallBatches = shop.lookedUp().with(new SaveOptions(10, false, null));

        JobStatus failed = shop.run(sheetOf(100).replace("P0", "X0") + "A,Mug,1\n", smallBatches);

        assertThat(failed.reason()).isEqualTo(Reason.BAD_SOURCE);
        assertThat(failed.counts().cursor()).isZero();
        assertThat(shop.resume(failed.id()).counts()).isEqualTo(new Counts(1, 0, 0, 0, 100, 0, 0, 0));
    }

    @Test
    void aRefusedSecretFailsAtOnceAndIsNeverStored() throws IOException {
        PriceSource source = PriceSource.builder()
                .name("shop")
                .url(shop.prices.template())
                .headers(List.of("Authorization: Bearer {secret}"))
                .build();
        shop.prices.require("right-7f3a");
        shop.lote().sources().save(source);
        shop.lote().sources().saveSecret("shop", "stale-7f3a");

        JobStatus failed = shop.run(sheetOf(20), PLAIN.with(Pricing.from(source, false)));
        shop.lote().sources().saveSecret("shop", "right-7f3a");
        shop.resume(failed.id());

        assertThat(failed)
                .extracting(
                        JobStatus::reason,
                        JobStatus::attempts,
                        job -> job.counts().cursor())
                .containsExactly(Reason.UNAUTHORIZED, 1, 0);
        shop.assertHoldsFirst(20);
        shop.quit();
        try (Stream<Path> files = Files.walk(shop.data())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContain("-7f3a");
            }
        }
    }

    @Test
    void aChosenMappingIsRememberedForThatCatalogOnceARealImportSucceeds() {
        String sheet = "alpha,beta\nA,Mug\n";
        ImportOptions chosen =
                PLAIN.with(new ReadOptions(Map.of(Field.SKU, "alpha", Field.NAME, "B"), null, null, null, null, null));

        shop.run(sheet, chosen.with(new SaveOptions(200, true, null)));
        JobStatus unsure = shop.run(sheet);
        shop.end(
                shop.jobs().resume(unsure.id(), chosen.reading(), Caller.WINDOW).id());

        assertThat(unsure.reason()).isEqualTo(Reason.NEEDS_DECISION);
        assertThat(shop.run("alpha,beta\nB,Cup\n").layout().remembered()).isTrue();
        assertThat(shop.product("B").name()).isEqualTo("Cup");
        assertThat(shop.run(sheet, PLAIN.inCatalog("other")).reason()).isEqualTo(Reason.NEEDS_DECISION);
    }

    @Test
    void productsTooLargeForOneBatchAreSavedUpdatedAndRestoredInSeveral() {
        String text = "long ".repeat(19_000).strip();
        shop.run(sheetOf(50).replace("\n", "," + text + "\n").replaceFirst(text, "description"));

        JobStatus update = shop.run(sheetOf(50), shop.lookedUp());

        assertThat(update.counts().updated()).isEqualTo(50);
        shop.assertHoldsFirst(50);
        shop.undo(update.id());
        assertThat(shop.product(sku(50)))
                .extracting(Product::price, product -> product.get(Field.DESCRIPTION))
                .containsExactly(new BigDecimal("50.5"), text);
    }

    @Test
    void aPriceColumnThatNobodyWasAskedAboutIsNotRemembered() {
        String sheet = "alpha,Price,Unit price\nA,100,1\n";
        ReadOptions code = new ReadOptions(Map.of(Field.SKU, "alpha"), null, null, null, null, null);
        shop.run(sheet, shop.lookedUp().with(code));

        assertThat(shop.run(sheet).error().code()).isEqualTo("sheet.doubt.rivals");

        shop.run(sheet, PLAIN.with(new ReadOptions(Map.of(Field.PRICE, "C"), null, null, null, null, null)));
        shop.run(sheet, shop.lookedUp().with(code));
        shop.run(sheet);
        assertThat(shop.priceList()).isEqualTo("A=1");
    }
}
