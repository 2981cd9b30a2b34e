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
import app.lote.model.importing.ListSource;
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
import app.lote.testing.SourceBuilder;
import app.lote.text.Texts;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportingTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @Test
    void everyRowIsSavedAtTheServicesPrice() {
        JobStatus job = lote.run(sheetOf(450), lote.lookedUp());

        assertThat(job.counts()).isEqualTo(new Counts(450, 0, 0, 0, 0, 0, 0, 0));
        assertThat(job.times().saving()).isPositive();
        lote.assertHoldsFirst(450);
    }

    @Test
    void aSecondImportChangesNothing() {
        lote.run(sheetOf(20), lote.lookedUp());

        assertThat(lote.run(sheetOf(20), lote.lookedUp()).counts()).isEqualTo(new Counts(0, 0, 20, 0, 0, 0, 0, 0));
    }

    @Test
    void aBadRowCostsOnlyItself() {
        JobStatus job = lote.run("sku,name,price\nA,Mug,3\nB,Cup,ask\nC,Pan,4\n");

        assertThat(job.state()).isEqualTo(JobState.SUCCEEDED);
        assertThat(lote.priceList()).isEqualTo("A=3 C=4");
        assertThat(lote.services().reports().problems(job.id()))
                .extracting(Problem::row, Problem::column, Problem::value)
                .containsExactly(tuple(3, "price", "ask"));
    }

    @Test
    void blankCellsLeaveStoredValuesAlone() {
        lote.run("sku,name,price,stock,aisle\nA,Mug,3,7,4\n");

        lote.run("sku,name,price,stock,shelf\nA,,3.25,0,top\n");

        assertThat(lote.product("A"))
                .extracting(Product::name, Product::price, Product::stock, Product::extra)
                .containsExactly("Mug", new BigDecimal("3.25"), BigDecimal.ZERO, Map.of("aisle", "4", "shelf", "top"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 200})
    void theLaterRowOfASkuWinsWhateverTheBatchSize(int batchSize) {
        JobStatus job = lote.run(
                "sku,name,price\nA,Mug,3\nB,Cup,5\nA,,4\n", PLAIN.with(new SaveOptions(batchSize, false, null)));

        assertThat(lote.priceList()).isEqualTo("A=4 B=5");
        assertThat(lote.product("A").name()).isEqualTo("Mug");
        assertThat(job.counts()).isEqualTo(new Counts(2, 1, 0, 0, 0, 1, 0, 0));
        assertThat(lote.services().reports().problems(job.id()))
                .extracting(problem -> Texts.english().get(problem.message()))
                .singleElement()
                .asString()
                .startsWith("Rows 2 and 4 have the same");
    }

    @Test
    void catalogsDoNotMix() {
        lote.run("sku,price\nA,1\n");
        lote.run("sku,price\nA,2\nB,2\n", PLAIN.inCatalog("outlet"));

        assertThat(lote.priceList()).isEqualTo("A=1");
        assertThat(lote.products("outlet")).hasSize(2);
        assertThat(PLAIN.with(Pricing.DEMO).catalog()).isEqualTo("demo");
    }

    @Test
    void aSlowLookupDoesNotIdleThePool() {
        lote.prices.holdReplyTo(sku(1));

        long id = lote.start(sheetOf(600), lote.lookedUp());

        soon().until(() -> lote.prices.wasAskedFor(sku(600)));
        assertThat(lote.jobs().status(id).counts().cursor()).isZero();
    }

    @Test
    void rowsBeforeASlowLookupAreSavedWithoutAFullBatch() {
        lote.prices.holdReplyTo(sku(31));

        long id = lote.start(sheetOf(40), lote.lookedUp());

        lote.until(id, job -> job.counts().cursor() == 30);
        lote.assertHoldsFirst(30);
    }

    @Test
    void anUnknownSkuIsRejectedUnlessTheSheetsPriceIsToBeKept() {
        String sheet = "sku,name,price\nA,Mug,?\nX1,Cup,5\nX2,Pan,ask\n";

        JobStatus strict = lote.run(sheet, lote.lookedUp());
        JobStatus lenient =
                lote.run(sheet, PLAIN.with(Pricing.from(lote.prices.pricing().source(), true)));

        assertThat(lote.problems(strict.id()))
                .containsExactly("3 rejected core.row.unknown-sku", "4 rejected core.row.unknown-sku");
        assertThat(lenient.counts()).isEqualTo(new Counts(1, 0, 1, 0, 1, 0, 0, 0));
        assertThat(lote.priceList()).isEqualTo("A=" + PriceServer.priceOf("A") + " X1=5");
        assertThat(lote.services().catalog().priceHistory("main", "X1").get(0).source())
                .isEqualTo(Pricing.SHEET.label());
    }

    @Test
    void aHundredUnknownSkusAtTheStartMeanAWrongAddressUntilResumed() {
        ImportOptions smallBatches = lote.lookedUp().with(new SaveOptions(10, false, null));

        JobStatus failed = lote.run(sheetOf(100).replace("P0", "X0") + "A,Mug,1\n", smallBatches);

        assertThat(failed.reason()).isEqualTo(Reason.BAD_SOURCE);
        assertThat(failed.counts().cursor()).isZero();
        assertThat(lote.resume(failed.id()).counts()).isEqualTo(new Counts(1, 0, 0, 0, 100, 0, 0, 0));
    }

    @Test
    void aRefusedSecretFailsAtOnce() {
        assertThat(runWithAStaleSecret())
                .extracting(
                        JobStatus::reason,
                        JobStatus::attempts,
                        job -> job.counts().cursor())
                .containsExactly(Reason.UNAUTHORIZED, 1, 0);
    }

    @Test
    void aSecretIsNeverStored() throws IOException, SQLException {
        JobStatus failed = runWithAStaleSecret();
        lote.services().sources().saveSecret("shop", "right-7f3a");
        lote.resume(failed.id());

        lote.assertHoldsFirst(20);
        lote.assertNowhereStored("-7f3a");
    }

    @Test
    void aChosenMappingIsRememberedForThatCatalogOnceARealImportSucceeds() {
        String sheet = "alpha,beta\nA,Mug\n";
        ImportOptions chosen = PLAIN.with(
                ReadOptions.AUTOMATIC.withColumn(Field.SKU, List.of("alpha")).withColumn(Field.NAME, List.of("B")));

        lote.run(sheet, chosen.with(new SaveOptions(200, true, null)));
        JobStatus unsure = lote.run(sheet);
        lote.end(lote.jobs()
                .resume(unsure.id(), chosen.reading(), ListSource.Answers.NONE, Caller.WINDOW)
                .id());

        assertThat(unsure.reason()).isEqualTo(Reason.NEEDS_DECISION);
        assertThat(lote.run("alpha,beta\nB,Cup\n").layout().remembered()).isTrue();
        assertThat(lote.product("B").name()).isEqualTo("Cup");
        assertThat(lote.run(sheet, PLAIN.inCatalog("other")).reason()).isEqualTo(Reason.NEEDS_DECISION);
    }

    @Test
    void productsTooLargeForOneBatchAreWorkedOnInSeveral() {
        String text = "long ".repeat(19_000).strip();
        lote.run(sheetOf(50).replace("\n", "," + text + "\n").replaceFirst(text, "description"));

        JobStatus update = lote.run(sheetOf(50), lote.lookedUp());

        assertThat(update.counts().updated()).isEqualTo(50);
        lote.assertHoldsFirst(50);
        lote.undo(update.id());
        assertThat(lote.product(sku(50)))
                .extracting(Product::price, product -> product.get(Field.DESCRIPTION))
                .containsExactly(new BigDecimal("50.5"), text);
    }

    @Test
    void aPriceColumnThatNobodyWasAskedAboutIsNotRemembered() {
        String sheet = "alpha,Price,Unit price\nA,100,1\n";
        ReadOptions code = ReadOptions.AUTOMATIC.withColumn(Field.SKU, List.of("alpha"));
        lote.run(sheet, lote.lookedUp().with(code));

        assertThat(lote.run(sheet).error().code()).isEqualTo("sheet.doubt.rivals");

        lote.run(sheet, PLAIN.with(ReadOptions.AUTOMATIC.withColumn(Field.PRICE, List.of("C"))));
        lote.run(sheet, lote.lookedUp().with(code));
        lote.run(sheet);
        assertThat(lote.priceList()).isEqualTo("A=1");
    }

    private JobStatus runWithAStaleSecret() {
        PriceSource source = new SourceBuilder()
                .name("shop")
                .url(lote.prices.template())
                .headers(List.of("Authorization: Bearer {secret}"))
                .build();
        lote.prices.require("right-7f3a");
        lote.services().sources().save(source);
        lote.services().sources().saveSecret("shop", "stale-7f3a");
        return lote.run(sheetOf(20), PLAIN.with(Pricing.from(source, false)));
    }
}
